import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { Refusal } from '../language/refusal.ts';
import { backupRoutes } from './backups/routes.ts';
import { Campaigns } from './campaigns/campaigns.ts';
import { campaignRoutes } from './campaigns/routes.ts';
import { chronicleRoutes } from './chronicle/routes.ts';
import { fileRoutes } from './files/routes.ts';
import { Hono } from './hono.ts';
import type { Host } from './host.ts';
import { LIMITS } from './limits.ts';
import { REFUSALS } from './messages.ts';
import { TaskQueue } from './odds/queue.ts';
import { oddsRoutes } from './odds/routes.ts';
import { playerRoutes } from './players/routes.ts';
import { questionRoutes } from './questions/routes.ts';
import { notFound, onError, refuse } from './request.ts';
import { router } from './router.ts';
import { sharingRoutes } from './sharing/routes.ts';
import { workshopRoutes } from './workshop/routes.ts';

const UPLOAD = /^\/api(\/campaigns\/\w+)?\/(import|open)$/;

const limitedBodies: MiddlewareHandler = (context, next) => {
  const [maxSize, tooLarge] = UPLOAD.test(context.req.path)
    ? [LIMITS.fileBytes, REFUSALS.fileTooLarge]
    : [LIMITS.bodyBytes, REFUSALS.tooLarge];
  const onError = (): Response => refuse(context, 413, new Refusal(tooLarge, { megabytes: maxSize / 1e6 }));
  return bodyLimit({ maxSize, onError })(context, next);
};

export interface Api {
  /** Answers any request under `/api`. Its second argument comes back to the host as a context's `env`. */
  readonly fetch: Hono['fetch'];
  readonly campaigns: Campaigns;
  /** Stops the odds, and backs up and closes the campaigns. */
  close(): Promise<void>;
}

/** Each folder's `api.ts` has the JSON of its routes. All but the players' are the GM's alone. */
export function createApi(host: Host): Api {
  const campaigns = new Campaigns(host);
  // Forecasts have a queue to themselves, so none waits behind the lab.
  const forecasts = new TaskQueue('forecast', host.startThread);
  const questions = new TaskQueue('question', host.startThread);
  const gm = {
    ...campaignRoutes,
    ...chronicleRoutes,
    ...backupRoutes(),
    ...sharingRoutes,
    ...fileRoutes,
    ...questionRoutes,
    ...oddsRoutes(forecasts, questions),
    ...workshopRoutes(forecasts, questions),
  };
  const app = new Hono().route('/api/player', playerRoutes(campaigns, host));
  if (host.network) app.use(host.network.requireGm);
  app
    .use(limitedBodies)
    .route('/api', router(gm, campaigns, host))
    .notFound(notFound)
    .onError(onError);
  return {
    fetch: app.fetch,
    campaigns,
    async close() {
      await Promise.all([forecasts.close(), questions.close()]);
      campaigns.close();
    },
  };
}
