import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { whole } from '../engine/schema/fields.ts';
import { read } from '../engine/schema/read.ts';
import type { Bookcase } from './api.ts';
import type { Campaigns } from './campaigns.ts';
import { LIMITS } from './guards/limits.ts';
import { bodyOf, campaignIn, languageIn, ownId } from './request.ts';
import { streamView } from './stream.ts';
import type { Table } from './table.ts';
import { declarations } from './views/declarations.ts';
import { logPage } from './views/log.ts';
import { previewOf } from './views/preview.ts';

const count = whole(0, Number.MAX_SAFE_INTEGER);
const steps = z
  .array(z.looseObject({ do: z.string() }))
  .min(1)
  .max(LIMITS.steps);
const submission = z.object({
  request: ownId,
  steps,
  dice: z.array(z.int()).max(LIMITS.faces).optional(),
  rollRest: z.boolean().optional(),
  ifSeq: count.optional(),
});
const logQuery = z.object({
  before: count.optional(),
  session: count.optional(),
  day: count.optional(),
  who: count.optional(),
  limit: whole(1, LIMITS.entries).default(50),
});

/** The API of `api.ts`. Everything here is behind the GM's key. */
export function gmRoutes(campaigns: Campaigns): Hono {
  const { rules } = campaigns;
  const tableIn = (context: Context): Table => campaigns.table(campaignIn(context));

  return new Hono()
    .get('/declarations', (context) => context.json(declarations(rules, languageIn(context))))
    .get('/campaigns', (context) => {
      const bookcase: Bookcase = {
        opened: campaigns.opened,
        campaigns: campaigns.summaries(languageIn(context)),
      };
      return context.json(bookcase);
    })
    .post('/campaigns', async (context) =>
      context.json({ id: campaigns.start(await bodyOf(context, submission)) }),
    )
    .get('/campaigns/:id/table', (context) => context.json(tableIn(context).view(languageIn(context))))
    .get('/campaigns/:id/live', (context) => {
      const [table, language] = [tableIn(context), languageIn(context)];
      return streamView(context, table.live, `gm ${language}`, () => table.view(language));
    })
    .post('/campaigns/:id/steps', async (context) => {
      const body = await bodyOf(context, submission);
      return context.json(tableIn(context).submit(body, languageIn(context)));
    })
    .delete('/campaigns/:id/pending', (context) => {
      tableIn(context).dropPending();
      return context.json(tableIn(context).view(languageIn(context)));
    })
    .post('/campaigns/:id/preview', async (context) => {
      const body = await bodyOf(context, z.object({ steps }));
      return context.json(previewOf(tableIn(context).campaign, body.steps, languageIn(context)));
    })
    .get('/campaigns/:id/log', (context) => {
      const { lang: _, ...query } = context.req.query();
      return context.json(
        logPage(tableIn(context).campaign, read(logQuery, query, 'query'), languageIn(context)),
      );
    });
}
