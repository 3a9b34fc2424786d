import { Hono } from 'hono';

import type { Campaigns } from '../campaigns.ts';
import { bodyOf, languageIn } from '../request.ts';
import { submission } from '../steps/routes.ts';
import type { Bookcase } from './api.ts';

/** The API of `api.ts`. It belongs behind the GM's key. */
export function campaignRoutes(campaigns: Campaigns): Hono {
  return new Hono()
    .get('/campaigns', (context) => {
      const bookcase: Bookcase = {
        opened: campaigns.opened,
        campaigns: campaigns.summaries(languageIn(context)),
      };
      return context.json(bookcase);
    })
    .post('/campaigns', async (context) =>
      context.json({ id: campaigns.start(await bodyOf(context, submission)) }),
    );
}
