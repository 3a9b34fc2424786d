import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { keyIn } from '../../../api/keys.ts';
import { LIMITS } from '../../../api/limits.ts';
import { refuse, whenUnlocked } from '../../../api/request.ts';
import type { Message } from '../../../language/message.ts';
import { Refusal } from '../../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import { LOOPBACK, originOf } from './addresses.ts';
import type { Connections } from './connections.ts';
import { type Allowance, RateLimit } from './rate.ts';

/** A request comes with Node's own objects for it. */
export type NodeEnv = { Bindings: HttpBindings };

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
export const ownPagesOnly: MiddlewareHandler<NodeEnv> = async (context, next) => {
  const { incoming, outgoing } = context.env;
  // Set on the raw response, so that streams carry them too.
  for (const [name, value] of Object.entries(HEADERS)) outgoing.setHeader(name, value);

  const { localAddress = LOOPBACK, localPort = 0 } = incoming.socket;
  const names = localAddress === LOOPBACK ? [LOOPBACK, 'localhost'] : [localAddress];
  const asked = `http://${incoming.headers.host?.toLowerCase()}`;
  const { origin = asked } = incoming.headers;
  const own = origin === asked && names.some((name) => originOf(name, localPort) === asked);
  return own ? next() : refuse(context, 403, new Refusal(REFUSALS.foreign));
};

function addressOf(context: Context<NodeEnv>): string {
  return context.env.incoming.socket.remoteAddress ?? '';
}

function tooOften(context: Context): Response {
  context.header('retry-after', '1');
  return refuse(context, 429, new Refusal(REFUSALS.tooOften));
}

/** A good key is counted by itself and never by its address, so a stranger's flood cannot shut it out. */
export function requireKey(
  accepts: (key: string) => boolean,
  allowance: Allowance,
  otherwise: Message,
  connections: Connections,
): MiddlewareHandler<NodeEnv> {
  const [holders, strangers] = [new RateLimit(allowance), new RateLimit(LIMITS.rate.wrongKeys)];
  return async (context, next) => {
    const key = keyIn(context);
    if (!(await whenUnlocked(context, () => accepts(key))))
      return strangers.allows(addressOf(context))
        ? refuse(context, 401, new Refusal(otherwise))
        : tooOften(context);
    connections.claim(context.env.incoming.socket, key);
    return holders.allows(key) ? next() : tooOften(context);
  };
}

/** For what needs no key. */
export function pacedByAddress(allowance: Allowance): MiddlewareHandler<NodeEnv> {
  const callers = new RateLimit(allowance);
  return async (context, next) => (callers.allows(addressOf(context)) ? next() : tooOften(context));
}
