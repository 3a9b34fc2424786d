import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';

import type { Campaigns } from '../campaigns.ts';
import { LIMITS } from '../guards/limits.ts';
import { campaignIn, languageIn } from '../request.ts';
import type { Table } from '../table.ts';
import { logPage } from '../views/log.ts';

const count = whole(0, Number.MAX_SAFE_INTEGER);
const logQuery = z.object({
  before: count.optional(),
  session: count.optional(),
  day: count.optional(),
  who: count.optional(),
  limit: whole(1, LIMITS.entries).default(50),
});

/** The log, a page at a time. It belongs behind the GM's key. */
export function chronicleRoutes(campaigns: Campaigns): Hono {
  const tableIn = (context: Context): Table => campaigns.table(campaignIn(context));
  return new Hono().get('/campaigns/:id/log', (context) => {
    const { lang: _, ...query } = context.req.query();
    return context.json(
      logPage(tableIn(context).campaign, read(logQuery, query, 'query'), languageIn(context)),
    );
  });
}
