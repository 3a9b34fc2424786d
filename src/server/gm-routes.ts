import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { whole } from '../engine/schema/fields.ts';
import { read } from '../engine/schema/read.ts';
import type { Bookcase } from './api.ts';
import type { Campaigns } from './campaigns.ts';
import { bodyOf, languageIn } from './request.ts';
import { streamView } from './stream.ts';
import type { Table } from './table.ts';
import { declarations } from './views/declarations.ts';
import { logPage } from './views/log.ts';
import { previewOf } from './views/preview.ts';

const MOST_STEPS = 1000;
const MOST_FACES = 10_000;
const MOST_ENTRIES = 500;

const count = whole(0, Number.MAX_SAFE_INTEGER);
export const steps = z
  .array(z.looseObject({ do: z.string() }))
  .min(1)
  .max(MOST_STEPS);
const submission = z.object({
  request: z.string().regex(/^[\w-]{1,100}$/),
  steps,
  dice: z.array(z.int()).max(MOST_FACES).optional(),
  rollRest: z.boolean().optional(),
  ifSeq: count.optional(),
});
const logQuery = z.object({
  before: count.optional(),
  session: count.optional(),
  day: count.optional(),
  who: count.optional(),
  limit: whole(1, MOST_ENTRIES).default(50),
});

/** The API of `api.ts`. Everything here is behind the GM's key. */
export function gmRoutes(campaigns: Campaigns): Hono {
  const { rules } = campaigns;
  const tableIn = (context: Context): Table => campaigns.table(context.req.param('id') ?? '');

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
