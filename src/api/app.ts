import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { packaged } from '../hosts/node/package.ts';
import { gate, pacedByAddress } from '../hosts/node/server/auth.ts';
import { ownPagesOnly } from '../hosts/node/server/same-origin.ts';
import type { Tickets } from '../hosts/node/server/tokens.ts';
import { Refusal } from '../language/refusal.ts';
import { backupRoutes } from './backups/routes.ts';
import { campaignRoutes } from './campaigns/routes.ts';
import { chronicleRoutes } from './chronicle/routes.ts';
import { fileRoutes } from './files/routes.ts';
import { gmRoutes } from './gm-routes.ts';
import { FileFault, isLocked } from './ledger/fault.ts';
import { LIMITS } from './limits.ts';
import { waitingForLocks } from './locks.ts';
import { REFUSALS } from './messages.ts';
import { oddsRoutes } from './odds/routes.ts';
import type { Solver } from './odds/solver.ts';
import { playerRoutes } from './players/routes.ts';
import { nodeOf, refuse } from './request.ts';
import { type House, sharingRoutes } from './sharing/routes.ts';
import { stepRoutes } from './steps/routes.ts';

const PAGES = fileURLToPath(packaged('dist/web'));
const IMPORT = /^\/api(\/campaigns\/\w+)?\/import$/;

const limitedBodies: MiddlewareHandler = (context, next) => {
  const maxSize = IMPORT.test(context.req.path) ? LIMITS.fileBytes : LIMITS.bodyBytes;
  const onError = (): Response =>
    refuse(context, 413, new Refusal(REFUSALS.tooLarge, { megabytes: maxSize / 1e6 }));
  return bodyLimit({ maxSize, onError })(context, next);
};

/** An asset's name holds a hash of its content, so a phone need fetch it only once. */
function cacheAssets(_file: string, context: Context): void {
  if (context.req.path.startsWith('/assets/'))
    nodeOf(context).outgoing.setHeader('cache-control', 'max-age=31536000, immutable');
}

function statusOf(refusal: Refusal): 400 | 423 | 507 {
  if (isLocked(refusal)) return 423;
  return refusal instanceof FileFault ? 507 : 400;
}

export function createApp(house: House, solver: Solver, tickets: Tickets): Hono {
  const { campaigns, keys, connections } = house;
  const gmOnly = gate(
    { opensTo: (key) => keys.includes(key), allowance: LIMITS.rate.gm, otherwise: REFUSALS.key },
    connections,
  );
  const ticketHoldersOnly = gate(
    { opensTo: (ticket) => tickets.redeem(ticket), allowance: LIMITS.rate.gm, otherwise: REFUSALS.key },
    connections,
  );
  const gm = new Hono()
    .route('/', gmRoutes(campaigns))
    .route('/', campaignRoutes(campaigns))
    .route('/', stepRoutes(campaigns))
    .route('/', chronicleRoutes(campaigns))
    .route('/', backupRoutes(campaigns))
    .route('/', sharingRoutes(house))
    .route('/', fileRoutes(campaigns))
    .route('/', oddsRoutes(campaigns, solver));
  return new Hono()
    .use(ownPagesOnly)
    .route('/api/player', playerRoutes(campaigns, connections))
    .post('/api/ticket', ticketHoldersOnly, (context) => context.json({ key: keys.own }))
    .use('/api/*', gmOnly)
    .use('/api/*', limitedBodies)
    .route('/api', waitingForLocks(gm))
    .use(pacedByAddress(LIMITS.rate.pages))
    .get('*', serveStatic({ root: PAGES, onFound: cacheAssets }))
    .notFound((context) => refuse(context, 404, new Refusal(REFUSALS.notFound)))
    .onError((error, context) => {
      if (error instanceof Refusal) return refuse(context, statusOf(error), error);
      return refuse(context, 500, new Refusal(REFUSALS.crashed, { cause: error.message }));
    });
}
