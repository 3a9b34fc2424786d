import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { entriesUntil } from '../../campaign/calendar.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { formerCharacters } from '../../campaign/former.ts';
import { whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import { LIMITS } from '../limits.ts';
import { playerViews, seenCharacter } from '../players/view.ts';
import { campaignIn, languageIn } from '../request.ts';
import { entryView } from '../views/table.ts';
import type { Removed } from './api.ts';

const count = whole(0, Number.MAX_SAFE_INTEGER).optional();
const whoQuery = z.object({ who: count });
const logQuery = whoQuery.extend({
  before: count,
  session: count,
  day: count,
  limit: whole(1, LIMITS.entries).default(50),
});

function queryIn<Schema extends z.ZodType>(context: Context, schema: Schema): z.output<Schema> {
  const { lang: _, ...query } = context.req.query();
  return read(schema, query, 'query');
}

/** What the GM reads and prints. */
export function chronicleRoutes(campaigns: Campaigns): Hono {
  const opened = (context: Context): Campaign => campaigns.open(campaignIn(context)).campaign;
  return new Hono()
    .get('/campaigns/:id/log', (context) => {
      const campaign = opened(context);
      const { day, session, ...query } = queryIn(context, logQuery);
      const entries = entriesUntil(campaign, { day, session }, query);
      return context.json(entries.map((entry) => entryView(entry, campaign.rules, languageIn(context))));
    })
    .get('/campaigns/:id/removed', (context) => {
      // Someone whose arrival was undone never joined.
      const removed = [...formerCharacters(opened(context))].filter(({ left }) => left.kind !== 'undo');
      return context.json(removed.map(({ id, name, left: { day } }): Removed => ({ id, name, day })));
    })
    .get('/campaigns/:id/handout', (context) => {
      const [campaign, language] = [opened(context), languageIn(context)];
      const { who } = queryIn(context, whoQuery);
      if (who === undefined) return context.json(playerViews(campaign, language)(null).characters);
      const { characters, scene } = campaign.state;
      const chosen = characters.filter(({ id }) => id === who);
      return context.json(chosen.map((each) => seenCharacter(each, scene, campaign.rules, language)));
    });
}
