import { Hono } from 'hono';
import * as z from 'zod';
import type { Host } from '../host.ts';
import { bodyOf, campaignIn, languageIn } from '../request.ts';
import { submission } from '../steps/routes.ts';
import { declarations } from '../views/declarations.ts';
import type { Campaigns } from './campaigns.ts';

export function campaignRoutes(campaigns: Campaigns, host: Host): Hono {
  return new Hono()
    .get('/declarations', (context) => context.json(declarations(host.rules, languageIn(context))))
    .get('/campaigns/:id/table', (context) =>
      context.json(campaigns.open(campaignIn(context)).view(languageIn(context))),
    )
    .get('/campaigns/:id/live', (context) => {
      const [opened, language] = [campaigns.open(campaignIn(context)), languageIn(context)];
      return opened.live.respond(context, host, `gm ${language}`, () => opened.view(language));
    })
    .get('/campaigns', (context) => context.json(campaigns.list(languageIn(context))))
    .put('/campaigns/:id/archived', async (context) => {
      const { archived } = await bodyOf(context, z.object({ archived: z.boolean() }));
      campaigns.archive(campaignIn(context), archived);
      return context.json(campaigns.list(languageIn(context)));
    })
    .post('/campaigns', async (context) =>
      context.json({ id: campaigns.start(await bodyOf(context, submission)) }),
    );
}
