import type { MiddlewareHandler } from 'hono';
import { refuse } from '../../../api/request.ts';
import { Refusal } from '../../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import { LOOPBACK, originOf } from './listen.ts';
import { nodeOf } from './request.ts';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

const HEADERS = {
  'content-security-policy': POLICY.join('; '),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

/** A foreign Host is DNS rebinding, and a foreign Origin is another site's page. */
export const ownPagesOnly: MiddlewareHandler = async (context, next) => {
  const { incoming, outgoing } = nodeOf(context);
  // Set on the raw response, so that streams carry them too.
  for (const [name, value] of Object.entries(HEADERS)) outgoing.setHeader(name, value);

  const { localAddress = LOOPBACK, localPort = 0 } = incoming.socket;
  const names = localAddress === LOOPBACK ? [LOOPBACK, 'localhost'] : [localAddress];
  const asked = `http://${incoming.headers.host?.toLowerCase()}`;
  const { origin = asked } = incoming.headers;
  const own = origin === asked && names.some((name) => originOf(name, localPort) === asked);
  return own ? next() : refuse(context, 403, new Refusal(REFUSALS.foreign));
};
