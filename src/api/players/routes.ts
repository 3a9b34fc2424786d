import { Refusal } from '../../language/refusal.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import type { OpenCampaign } from '../campaigns/open-campaign.ts';
import { Hono } from '../hono.ts';
import type { Host } from '../host.ts';
import { keyIn, sameKey } from '../keys.ts';
import { REFUSALS } from '../messages.ts';
import { notFound, refuse } from '../request.ts';
import { type Call, router } from '../router.ts';
import { linksIn, type PlayerLink } from '../sharing/links.ts';
import type { PlayerView } from './api.ts';
import { playerViews } from './view.ts';

/** The campaign and the link that a player's key opens, if any. */
function accessBy(
  shown: string,
  campaigns: Campaigns,
): { opened: OpenCampaign; link: PlayerLink } | undefined {
  const [, id = '', key = ''] = shown.match(/^(\w+)\.(.+)$/) ?? [];
  if (campaigns.find(id) === undefined) return undefined;
  const opened = campaigns.open(id);
  const link = linksIn(opened.file).find((each) => sameKey(key, each.key));
  return link && { opened, link };
}

function view({ context, host, campaigns, language }: Call): unknown {
  const access = accessBy(keyIn(context), campaigns);
  if (!access) throw new Refusal(REFUSALS.link);
  const { opened, link } = access;
  return opened.live.respond(context, host, link.key, (memo): PlayerView => {
    // Another server on the same file may have changed or revoked the link.
    const current = memo('links', () => linksIn(opened.file)).find(({ key }) => key === link.key);
    if (!current) throw new Refusal(REFUSALS.link);
    return memo(`players ${language}`, () => playerViews(opened.campaign, language))(current.characters);
  });
}

/** All that a player's key can do: read its own view. */
export function playerRoutes(campaigns: Campaigns, host: Host): Hono {
  const app = new Hono();
  if (host.network) app.use(host.network.requirePlayer((shown) => accessBy(shown, campaigns) !== undefined));
  // A fault's own words could name a file, a rulebook or a character that the players know nothing of.
  app.onError((error, context) =>
    error instanceof Refusal && error.reason.message === REFUSALS.link
      ? refuse(context, 401, error)
      : refuse(context, 503, new Refusal(REFUSALS.unavailable)),
  );
  return app.route('/', router({ 'GET /view': view, 'GET /live': view }, campaigns, host)).all('*', notFound);
}
