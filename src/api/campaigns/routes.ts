import * as z from 'zod';
import type { Routes } from '../router.ts';
import { rollRequest, submission } from '../steps/requests.ts';
import { declarations } from '../views/declarations.ts';

export const campaignRoutes: Routes = {
  'GET /declarations': ({ host, language }) => declarations(host.rules, language),
  'GET /campaigns': ({ campaigns, language }) => campaigns.list(language),
  'POST /campaigns': async ({ campaigns, body }) => ({ id: campaigns.start(await body(submission)) }),
  'PUT /campaigns/:id/archived': async ({ campaigns, id, body, language }) => {
    campaigns.archive(id, (await body(z.object({ archived: z.boolean() }))).archived);
    return campaigns.list(language);
  },
  'GET /campaigns/:id/declarations': ({ host, open, language }) =>
    declarations(host.rules, language, open().campaign.state.scene),
  'GET /campaigns/:id/table': ({ open, language }) => open().view(language),
  'GET /campaigns/:id/live': ({ open, context, host, language }) => {
    const opened = open();
    return opened.live.respond(context, host, 'gm', (memo) => opened.view(language, memo));
  },
  'POST /campaigns/:id/steps': async ({ open, body, language }) =>
    open().submit(await body(submission), language),
  'POST /campaigns/:id/steps/lookup': async ({ open, body, language }) =>
    open().lookUp(await body(submission), language),
  'POST /campaigns/:id/rolls': async ({ open, body, language }) =>
    open().roll(await body(rollRequest), language),
};
