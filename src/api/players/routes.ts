import { type Context, Hono } from 'hono';
import { gate } from '../../hosts/node/server/auth.ts';
import type { Connections } from '../../hosts/node/server/connections.ts';
import { sameKey } from '../../hosts/node/server/keys.ts';
import { streamView } from '../../hosts/node/server/stream.ts';
import { LANGUAGES, type Language } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import type { Table } from '../campaigns/open-campaign.ts';
import { LIMITS } from '../limits.ts';
import { freshOnce, type Once } from '../live.ts';
import { waitingForLocks } from '../locks.ts';
import { REFUSALS } from '../messages.ts';
import { keyIn, languageIn, refuse } from '../request.ts';
import { linksIn, type PlayerLink } from '../sharing/links.ts';
import type { PlayerView } from './api.ts';
import { playerViews } from './view.ts';

interface Admission {
  readonly table: Table;
  readonly link: PlayerLink;
}

function audienceOf({ id }: PlayerLink, language: Language): string {
  return `link ${id} ${language}`;
}

/** How many pages have a link open. */
export function watchersOf({ live }: Table, link: PlayerLink): number {
  const own = LANGUAGES.map((language) => audienceOf(link, language));
  return live.audiences.filter((audience) => own.includes(audience)).length;
}

function viewFor({ table, link }: Admission, language: Language, once: Once): PlayerView {
  // Another server on the same file may have changed or revoked the link.
  const current = once('links', () => linksIn(table.file)).find(({ key }) => key === link.key);
  if (!current) throw new Refusal(REFUSALS.link);
  return once(`players ${language}`, () => playerViews(table.campaign, language))(current.characters);
}

/** All that a player's key can do: read its own view. */
export function playerRoutes(campaigns: Campaigns, connections: Connections): Hono {
  const admissionBy = (pass: string): Admission | undefined => {
    const [, id = '', key = ''] = pass.match(/^(\w+)\.(.+)$/) ?? [];
    if (!campaigns.has(id)) return undefined;
    const table = campaigns.table(id);
    const link = linksIn(table.file).find((each) => sameKey(key, each.key));
    return link && { table, link };
  };
  const admitted = (context: Context): Admission => admissionBy(keyIn(context)) as Admission;
  const opensTo = (pass: string): boolean => admissionBy(pass) !== undefined;

  const views = new Hono()
    .get('/view', (context) => context.json(viewFor(admitted(context), languageIn(context), freshOnce())))
    .get('/live', (context) => {
      const [admission, language] = [admitted(context), languageIn(context)];
      return streamView(context, admission.table.live, audienceOf(admission.link, language), (once) =>
        viewFor(admission, language, once),
      );
    });

  return (
    new Hono()
      .use(gate({ opensTo, allowance: LIMITS.rate.player, otherwise: REFUSALS.link }, connections))
      .route('/', waitingForLocks(views))
      .all('*', (context) => refuse(context, 404, new Refusal(REFUSALS.notFound)))
      // A fault's own words could name a file, a rulebook or a character that the players know nothing of.
      .onError((_, context) => refuse(context, 503, new Refusal(REFUSALS.unavailable)))
  );
}
