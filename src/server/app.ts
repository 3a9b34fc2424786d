import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { Refusal } from '../language/refusal.ts';
import { FileFault } from '../store/sqlite.ts';
import type { Campaigns } from './campaigns.ts';
import { gmRoutes } from './gm-routes.ts';
import { sameKey } from './keys.ts';
import { REFUSALS } from './messages.ts';
import { refuse } from './request.ts';

const LARGEST_BODY = 2_000_000;
const PAGES = fileURLToPath(new URL('../../dist/web', import.meta.url));
const OWN = ["'self'"];
const NONE = ["'none'"];

/** A foreign Host is DNS rebinding, and a foreign Origin is another site's page. */
function ownPagesOnly(hosts: () => readonly string[]): MiddlewareHandler {
  return async (context, next) => {
    const [host = '', origin] = [context.req.header('host')?.toLowerCase(), context.req.header('origin')];
    const own = hosts().includes(host) && (origin === undefined || origin === `http://${host}`);
    return own ? next() : refuse(context, 403, new Refusal(REFUSALS.foreign));
  };
}

function gmOnly(key: string): MiddlewareHandler {
  return async (context, next) =>
    sameKey(context.req.header('authorization') ?? '', `Bearer ${key}`)
      ? next()
      : refuse(context, 401, new Refusal(REFUSALS.key));
}

export function createApp(campaigns: Campaigns, key: string, hosts: () => readonly string[]): Hono {
  const tooLarge = (): Refusal => new Refusal(REFUSALS.tooLarge, { megabytes: LARGEST_BODY / 1e6 });
  return new Hono()
    .use(
      secureHeaders({
        strictTransportSecurity: false,
        contentSecurityPolicy: {
          defaultSrc: NONE,
          scriptSrc: OWN,
          styleSrc: OWN,
          connectSrc: OWN,
          fontSrc: OWN,
          imgSrc: [...OWN, 'data:'],
          baseUri: NONE,
          formAction: NONE,
          frameAncestors: NONE,
        },
      }),
    )
    .use(ownPagesOnly(hosts))
    .use('/api/*', gmOnly(key))
    .use(
      '/api/*',
      bodyLimit({ maxSize: LARGEST_BODY, onError: (context) => refuse(context, 413, tooLarge()) }),
    )
    .route('/api', gmRoutes(campaigns))
    .get('*', serveStatic({ root: PAGES }))
    .notFound((context) => refuse(context, 404, new Refusal(REFUSALS.notFound)))
    .onError((error, context) => {
      if (error instanceof Refusal) return refuse(context, error instanceof FileFault ? 507 : 400, error);
      return refuse(context, 500, new Refusal(REFUSALS.crashed, { cause: error.message }));
    });
}
