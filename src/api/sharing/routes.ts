import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { name, whole } from '../../engine/schema/fields.ts';
import { verify } from '../../engine/schema/read.ts';
import { isKnown } from '../../engine/state/standing.ts';
import { MOST_CHARACTERS } from '../../engine/state/state.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import type { OpenCampaign } from '../campaigns/open-campaign.ts';
import type { Host } from '../host.ts';
import { REFUSALS } from '../messages.ts';
import { watchersOf } from '../players/routes.ts';
import { bodyOf, campaignIn, ownId } from '../request.ts';
import type { LinkRequest, SharingView } from './api.ts';
import { bearerKey, linksIn, setLink } from './links.ts';

const linkRequest = z.object({
  label: z.string().trim().pipe(name()),
  characters: z.array(whole(1, Number.MAX_SAFE_INTEGER)).min(1).max(MOST_CHARACTERS).nullable(),
});

const NO_NETWORK = { on: false, origins: [], gmPhone: null };

export function sharingRoutes(campaigns: Campaigns, { network }: Host): Hono {
  /** Does `work` on the campaign, and answers with how things stand then. */
  const after =
    (work?: (context: Context, opened: OpenCampaign) => unknown) =>
    async (context: Context): Promise<Response> => {
      const opened = campaigns.open(campaignIn(context));
      await work?.(context, opened);
      const links = linksIn(opened.file).map((link) => ({
        id: link.id,
        label: link.label,
        characters: link.characters,
        path: `/player.html#key=${bearerKey(campaignIn(context), link)}`,
        watching: watchersOf(opened, link),
      }));
      return context.json({ ...(network?.status() ?? NO_NETWORK), links } satisfies SharingView);
    };

  const setSharing = async (context: Context): Promise<void> => {
    const { on } = await bodyOf(context, z.object({ on: z.boolean() }));
    await network?.setSharing(on);
  };

  const changeLink = (context: Context, { file }: OpenCampaign, request: LinkRequest | null): void => {
    const old = setLink(file, verify(ownId, context.req.param('link'), 'link'), request);
    if (old) network?.disconnect(bearerKey(campaignIn(context), old), request ? undefined : 'revoked');
  };

  const put = async (context: Context, opened: OpenCampaign): Promise<void> => {
    const request = await bodyOf(context, linkRequest);
    const known = new Set(opened.campaign.state.characters.filter(isKnown).map(({ id }) => id));
    if (request.characters?.some((id) => !known.has(id)))
      throw new Refusal(REFUSALS.notAPlayer, {}, ['characters']);
    changeLink(context, opened, request);
  };
  const revoke = (context: Context, opened: OpenCampaign): void => changeLink(context, opened, null);
  const setGmPhone = ({ req }: Context): void => network?.setGmPhone(req.method === 'PUT');

  return new Hono()
    .basePath('/campaigns/:id/sharing')
    .get('/', after())
    .put('/', after(setSharing))
    .put('/links/:link', after(put))
    .delete('/links/:link', after(revoke))
    .on(['PUT', 'DELETE'], '/gm-phone', after(setGmPhone));
}
