import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import type { Api } from '../../../api/app.ts';
import type { Network } from '../../../api/host.ts';
import { LIMITS } from '../../../api/limits.ts';
import { REFUSALS as API_REFUSALS } from '../../../api/messages.ts';
import { notFound, onError } from '../../../api/request.ts';
import { REFUSALS } from '../messages.ts';
import { packaged } from '../package.ts';
import type { Connections } from './connections.ts';
import { type NodeEnv, ownPagesOnly, pacedByAddress, requireKey } from './guards.ts';
import type { GmKeys } from './keys.ts';
import type { Sharing } from './sharing.ts';

/** An asset's name holds a hash of its content, so a phone need fetch it only once. */
function cacheAssets(_file: string, { req, env }: Context<NodeEnv>): void {
  if (req.path.startsWith('/assets/')) env.outgoing.setHeader('cache-control', 'max-age=31536000, immutable');
}

/** The server's keys, connections and sharing, as the API uses them. */
export function networkOf(keys: GmKeys, connections: Connections, sharing: Sharing): Network {
  return {
    disconnect: (key, reason) => connections.end(key, reason),
    requireGm: requireKey((key) => keys.includes(key), LIMITS.rate.gm, REFUSALS.key, connections),
    requirePlayer: (accepts) => requireKey(accepts, LIMITS.rate.player, API_REFUSALS.link, connections),
    status: () => ({
      on: sharing.on,
      origins: sharing.origins,
      gmPhone: keys.phone === undefined ? null : `/#key=${keys.phone}`,
    }),
    setSharing: (on) => (on ? sharing.switchOn() : sharing.switchOff()),
    setGmPhone(on) {
      const { phone } = keys;
      keys.setPhone(on);
      if (phone && !on) connections.end(phone, 'revoked');
    },
  };
}

/** The API, the pages, and the trade of a ticket for the GM's key. */
export function createApp(api: Api, keys: GmKeys, connections: Connections): Hono<NodeEnv> {
  const requireTicket = requireKey((shown) => keys.redeem(shown), LIMITS.rate.gm, REFUSALS.key, connections);
  return new Hono<NodeEnv>()
    .use(ownPagesOnly)
    .post('/api/ticket', requireTicket, (context) => context.json({ key: keys.own }))
    .all('/api/*', ({ req, env }) => api.fetch(req.raw, env))
    .use(pacedByAddress(LIMITS.rate.pages))
    .get('*', serveStatic({ root: fileURLToPath(packaged('dist/web')), onFound: cacheAssets }))
    .notFound(notFound)
    .onError(onError);
}
