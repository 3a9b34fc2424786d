import { Hono } from 'hono';
import * as z from 'zod';
import { bodyOf, campaignIn, languageIn } from '../request.ts';
import { submission } from '../steps/routes.ts';
import type { Campaigns } from './campaigns.ts';

/** The API of `api.ts`. It belongs behind the GM's key. */
export function campaignRoutes(campaigns: Campaigns): Hono {
  return new Hono()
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
