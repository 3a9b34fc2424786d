import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { name, whole } from '../../engine/schema/fields.ts';
import { verify } from '../../engine/schema/read.ts';
import { isKnown } from '../../engine/state/standing.ts';
import { MOST_CHARACTERS } from '../../engine/state/state.ts';
import type { Connections } from '../../hosts/node/server/connections.ts';
import type { GmKeys } from '../../hosts/node/server/keys.ts';
import type { SharingSwitch } from '../../hosts/node/server/sharing.ts';
import { sayFarewell } from '../../hosts/node/server/stream.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import type { Table } from '../campaigns/open-campaign.ts';
import { REFUSALS } from '../messages.ts';
import { watchersOf } from '../players/routes.ts';
import { bodyOf, campaignIn, ownId } from '../request.ts';
import type { SharingView } from './api.ts';
import { linksIn, passOf, putLink, removeLink } from './links.ts';

const linkRequest = z.object({
  label: z.string().trim().pipe(name()),
  characters: z.array(whole(1, Number.MAX_SAFE_INTEGER)).min(1).max(MOST_CHARACTERS).nullable(),
});

/** What the server's routes are built over. */
export interface House {
  readonly campaigns: Campaigns;
  readonly keys: GmKeys;
  readonly sharing: SharingSwitch;
  readonly connections: Connections;
}

/** The API of `api.ts`. Everything here is behind the GM's key. */
export function sharingRoutes({ campaigns, keys, sharing, connections }: House): Hono {
  /** Does `work` on the campaign, and answers with how things stand then. */
  const after =
    (work: (context: Context, table: Table) => unknown) =>
    async (context: Context): Promise<Response> => {
      const table = campaigns.table(campaignIn(context));
      await work(context, table);
      const view: SharingView = {
        on: sharing.network.on,
        origins: sharing.network.origins,
        links: linksIn(table.file).map((link) => ({
          id: link.id,
          label: link.label,
          characters: link.characters,
          path: `/player.html#key=${passOf(campaignIn(context), link)}`,
          watching: watchersOf(table, link),
        })),
        gmPhone: keys.phone === undefined ? null : `/#key=${keys.phone}`,
      };
      return context.json(view);
    };

  const shutOut = (key: string | undefined): void => {
    if (!key) return;
    sayFarewell(connections.heldBy(key), 'revoked');
    connections.end(key);
  };

  /** Changes a link, and returns the key that its pages showed, if it was there before. */
  const changeLink = (
    context: Context,
    { file }: Table,
    change: (id: string) => void,
  ): string | undefined => {
    const id = verify(ownId, context.req.param('link'), 'link');
    const old = linksIn(file).find((link) => link.id === id);
    change(id);
    return old && passOf(campaignIn(context), old);
  };

  const flip = async (context: Context): Promise<void> => {
    const { on } = await bodyOf(context, z.object({ on: z.boolean() }));
    await (on ? sharing.on() : sharing.off());
  };

  const put = async (context: Context, table: Table): Promise<void> => {
    const request = await bodyOf(context, linkRequest);
    const known = new Set(table.campaign.state.characters.filter(isKnown).map(({ id }) => id));
    if (request.characters?.some((id) => !known.has(id)))
      throw new Refusal(REFUSALS.notAPlayer, {}, ['characters']);
    const pass = changeLink(context, table, (id) => putLink(table.file, id, request));
    // Its pages come back by themselves.
    if (pass) connections.end(pass);
  };

  const revoke = (context: Context, table: Table): void =>
    shutOut(changeLink(context, table, (id) => removeLink(table.file, id)));

  const revokePhone = (): void => {
    const { phone } = keys;
    keys.revokePhone();
    shutOut(phone);
  };

  return new Hono()
    .basePath('/campaigns/:id/sharing')
    .get(
      '/',
      after(() => {}),
    )
    .put('/', after(flip))
    .put('/links/:link', after(put))
    .delete('/links/:link', after(revoke))
    .put(
      '/gm-phone',
      after(() => keys.makePhone()),
    )
    .delete('/gm-phone', after(revokePhone));
}
