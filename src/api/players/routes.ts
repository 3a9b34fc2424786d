import { type Context, Hono } from 'hono';
import { LANGUAGES, type Language } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import type { OpenCampaign } from '../campaigns/open-campaign.ts';
import type { Host } from '../host.ts';
import { keyIn, sameKey } from '../keys.ts';
import { type Memo, newMemo } from '../live.ts';
import { REFUSALS } from '../messages.ts';
import { notFound, refuse } from '../request.ts';
import { type Routes, router } from '../router.ts';
import { linksIn, type PlayerLink } from '../sharing/links.ts';
import type { PlayerView } from './api.ts';
import { playerViews } from './view.ts';

interface PlayerAccess {
  readonly opened: OpenCampaign;
  readonly link: PlayerLink;
}

function audienceOf({ id }: PlayerLink, language: Language): string {
  return `link ${id} ${language}`;
}

/** How many pages have a link open. */
export function watchersOf({ live }: OpenCampaign, link: PlayerLink): number {
  const own = LANGUAGES.map((language) => audienceOf(link, language));
  return live.audiences.filter((audience) => own.includes(audience)).length;
}

function viewFor({ opened, link }: PlayerAccess, language: Language, memo: Memo): PlayerView {
  // Another server on the same file may have changed or revoked the link.
  const current = memo('links', () => linksIn(opened.file)).find(({ key }) => key === link.key);
  if (!current) throw new Refusal(REFUSALS.link);
  return memo(`players ${language}`, () => playerViews(opened.campaign, language))(current.characters);
}

/** All that a player's key can do: read its own view. */
export function playerRoutes(campaigns: Campaigns, host: Host): Hono {
  const accessBy = (shown: string): PlayerAccess | undefined => {
    const [, id = '', key = ''] = shown.match(/^(\w+)\.(.+)$/) ?? [];
    if (!campaigns.has(id)) return undefined;
    const opened = campaigns.open(id);
    const link = linksIn(opened.file).find((each) => sameKey(key, each.key));
    return link && { opened, link };
  };
  const accessIn = (context: Context): PlayerAccess => {
    const access = accessBy(keyIn(context));
    if (!access) throw new Refusal(REFUSALS.link);
    return access;
  };

  const views: Routes = {
    'GET /view': ({ context, language }) => viewFor(accessIn(context), language, newMemo()),
    'GET /live': ({ context, language }) => {
      const access = accessIn(context);
      const view = (memo: Memo): PlayerView => viewFor(access, language, memo);
      return access.opened.live.respond(context, host, audienceOf(access.link, language), view);
    },
  };

  const app = new Hono();
  if (host.network) app.use(host.network.requirePlayer((shown) => accessBy(shown) !== undefined));
  // A fault's own words could name a file, a rulebook or a character that the players know nothing of.
  app.onError((error, context) =>
    error instanceof Refusal && error.reason.message === REFUSALS.link
      ? refuse(context, 401, error)
      : refuse(context, 503, new Refusal(REFUSALS.unavailable)),
  );
  return app.route('/', router(views, campaigns, host)).all('*', notFound);
}
