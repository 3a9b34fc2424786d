import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import type { Api } from '../../../api/app.ts';
import { LIMITS } from '../../../api/limits.ts';
import { notFound, onError } from '../../../api/request.ts';
import { REFUSALS } from '../messages.ts';
import { packaged } from '../package.ts';
import { pacedByAddress, requireKey } from './auth.ts';
import type { Connections } from './connections.ts';
import type { GmKeys } from './keys.ts';
import { nodeOf } from './request.ts';
import { ownPagesOnly } from './same-origin.ts';

/** An asset's name holds a hash of its content, so a phone need fetch it only once. */
function cacheAssets(_file: string, context: Context): void {
  if (context.req.path.startsWith('/assets/'))
    nodeOf(context).outgoing.setHeader('cache-control', 'max-age=31536000, immutable');
}

/** The API, the pages, and the trade of a ticket for the GM's key. */
export function createApp(api: Api, keys: GmKeys, connections: Connections): Hono {
  const requireTicket = requireKey((shown) => keys.redeem(shown), LIMITS.rate.gm, REFUSALS.key, connections);
  return new Hono()
    .use(ownPagesOnly)
    .post('/api/ticket', requireTicket, (context) => context.json({ key: keys.own }))
    .all('/api/*', ({ req, env }) => api.fetch(req.raw, env))
    .use(pacedByAddress(LIMITS.rate.pages))
    .get('*', serveStatic({ root: fileURLToPath(packaged('dist/web')), onFound: cacheAssets }))
    .notFound(notFound)
    .onError(onError);
}
