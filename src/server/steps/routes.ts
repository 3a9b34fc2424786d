import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { whole } from '../../engine/schema/fields.ts';

import type { Campaigns } from '../campaigns.ts';
import { LIMITS } from '../guards/limits.ts';
import { bodyOf, campaignIn, languageIn, ownId } from '../request.ts';
import type { Table } from '../table.ts';

const count = whole(0, Number.MAX_SAFE_INTEGER);
export const steps = z
  .array(z.looseObject({ do: z.string() }))
  .min(1)
  .max(LIMITS.steps);
export const submission = z.object({
  request: ownId,
  steps,
  dice: z.array(z.int()).max(LIMITS.faces).optional(),
  rollRest: z.boolean().optional(),
  ifSeq: count.optional(),
});

/** The API of `api.ts`. It belongs behind the GM's key. */
export function stepRoutes(campaigns: Campaigns): Hono {
  const tableIn = (context: Context): Table => campaigns.table(campaignIn(context));
  return new Hono()
    .post('/campaigns/:id/steps', async (context) => {
      const body = await bodyOf(context, submission);
      return context.json(tableIn(context).submit(body, languageIn(context)));
    })
    .delete('/campaigns/:id/pending', (context) => {
      tableIn(context).dropPending();
      return context.json(tableIn(context).view(languageIn(context)));
    });
}
