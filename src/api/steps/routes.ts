import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { whole } from '../../engine/schema/fields.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import type { OpenCampaign } from '../campaigns/open-campaign.ts';
import { LIMITS } from '../limits.ts';
import { bodyOf, campaignIn, languageIn, ownId } from '../request.ts';

const mark = z.object({ seq: whole(0, Number.MAX_SAFE_INTEGER), at: z.string() });
const dice = z.array(z.int()).max(LIMITS.faces);
export const steps = z
  .array(z.looseObject({ do: z.string() }))
  .min(1)
  .max(LIMITS.steps);
export const submission = z.object({
  request: ownId,
  steps,
  since: mark.optional(),
  overruled: z.array(mark).optional(),
  dice: dice.optional(),
  device: ownId.optional(),
});
const rollRequest = z.object({
  request: ownId,
  device: ownId,
  move: z.discriminatedUnion('do', [
    z.object({ do: z.enum(['enter', 'roll-rest']), dice }),
    z.object({ do: z.enum(['take-over', 'cancel']) }),
  ]),
});

export function stepRoutes(campaigns: Campaigns): Hono {
  const openedIn = (context: Context): OpenCampaign => campaigns.open(campaignIn(context));
  return new Hono()
    .post('/campaigns/:id/steps', async (context) => {
      const body = await bodyOf(context, submission);
      return context.json(openedIn(context).submit(body, languageIn(context)));
    })
    .post('/campaigns/:id/steps/lookup', async (context) => {
      const body = await bodyOf(context, submission);
      return context.json(openedIn(context).lookUp(body, languageIn(context)));
    })
    .post('/campaigns/:id/rolls', async (context) => {
      const body = await bodyOf(context, rollRequest);
      return context.json(openedIn(context).roll(body, languageIn(context)));
    });
}
