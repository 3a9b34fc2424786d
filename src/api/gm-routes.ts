import { type Context, Hono } from 'hono';
import { streamView } from '../hosts/node/server/stream.ts';
import type { Campaigns } from './campaigns/campaigns.ts';
import type { Table } from './campaigns/open-campaign.ts';
import { campaignIn, languageIn } from './request.ts';
import { declarations } from './views/declarations.ts';

/** The API of `api.ts`. Everything here is behind the GM's key. */
export function gmRoutes(campaigns: Campaigns): Hono {
  const { rules } = campaigns;
  const tableIn = (context: Context): Table => campaigns.table(campaignIn(context));

  return new Hono()
    .get('/declarations', (context) => context.json(declarations(rules, languageIn(context))))
    .get('/campaigns/:id/table', (context) => context.json(tableIn(context).view(languageIn(context))))
    .get('/campaigns/:id/live', (context) => {
      const [table, language] = [tableIn(context), languageIn(context)];
      return streamView(context, table.live, `gm ${language}`, () => table.view(language));
    });
}
