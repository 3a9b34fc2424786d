import * as z from 'zod';
import { entriesUntil } from '../../campaign/calendar.ts';
import { formerCharacters } from '../../campaign/former.ts';
import { whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import { LIMITS } from '../limits.ts';
import { characterViewer, playerViews } from '../players/view.ts';
import type { Call, Routes } from '../router.ts';
import { entryView } from '../views/table.ts';
import type { RemovedCharacter } from './api.ts';

const count = whole(0, Number.MAX_SAFE_INTEGER).optional();
const whoQuery = z.object({ who: count });
const logQuery = whoQuery.extend({
  before: count,
  session: count,
  day: count,
  limit: whole(1, LIMITS.entries).default(50),
});

function queryIn<T>({ context }: Call, schema: z.ZodType<T>): T {
  const { lang: _, ...query } = context.req.query();
  return read(schema, query, 'query');
}

/** What the GM reads and prints. */
export const chronicleRoutes: Routes = {
  'GET /campaigns/:id/log': (call) => {
    const { campaign } = call.open();
    const { day, session, ...query } = queryIn(call, logQuery);
    const entries = entriesUntil(campaign, { day, session }, query);
    const { rules } = campaign;
    return entries.map((entry) => entryView(entry, rules, call.language));
  },
  'GET /campaigns/:id/removed': ({ open }): RemovedCharacter[] =>
    [...formerCharacters(open().campaign)]
      // Someone whose arrival was undone never joined.
      .filter(({ left }) => left.kind !== 'undo')
      .map(({ id, name, left: { day } }) => ({ id, name, day })),
  'GET /campaigns/:id/handout': (call) => {
    const { campaign } = call.open();
    const { who } = queryIn(call, whoQuery);
    if (who === undefined) return playerViews(campaign, call.language)(null).characters;
    const { characters, scene } = campaign.state;
    const see = characterViewer(scene, campaign.rules, call.language);
    return characters.filter(({ id }) => id === who).map((each) => see(each).full);
  },
};
