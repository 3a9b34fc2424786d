import * as z from 'zod';
import { name, whole } from '../../engine/schema/fields.ts';
import { verify } from '../../engine/schema/read.ts';
import { isKnown } from '../../engine/state/standing.ts';
import { MOST_CHARACTERS } from '../../engine/state/state.ts';
import { Refusal } from '../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import { ownId } from '../request.ts';
import type { Call, Routes } from '../router.ts';
import type { LinkRequest, SharingView } from './api.ts';
import { bearerKey, linksIn, setLink } from './links.ts';

const linkRequest = z.object({
  label: z.string().trim().pipe(name()),
  characters: z.array(whole(1, Number.MAX_SAFE_INTEGER)).min(1).max(MOST_CHARACTERS).nullable(),
});

const NO_NETWORK = { on: false, origins: [], gmPhone: null };

/** Does `work`, and answers with how things stand then. */
function after(work?: (call: Call) => unknown): (call: Call) => Promise<SharingView> {
  return async (call) => {
    const opened = call.open();
    await work?.(call);
    const links = linksIn(opened.file).map((link) => ({
      id: link.id,
      label: link.label,
      characters: link.characters,
      path: `/player.html#key=${bearerKey(call.id, link)}`,
      watching: opened.live.count(link.key),
    }));
    return { ...(call.host.network?.status() ?? NO_NETWORK), links };
  };
}

function changeLink({ context, host, id, open }: Call, request: LinkRequest | null): void {
  const old = setLink(open().file, verify(ownId, context.req.param('link'), 'link'), request);
  if (old) host.network?.disconnect(bearerKey(id, old), request ? undefined : 'revoked');
}

export const sharingRoutes: Routes = {
  'GET /campaigns/:id/sharing': after(),
  'PUT /campaigns/:id/sharing': after(async ({ host, body }) =>
    host.network?.setSharing((await body(z.object({ on: z.boolean() }))).on),
  ),
  'PUT /campaigns/:id/sharing/links/:link': after(async (call) => {
    const request = await call.body(linkRequest);
    const known = call.open().campaign.state.characters.filter(isKnown);
    if (request.characters?.some((id) => !known.some((each) => each.id === id)))
      throw new Refusal(REFUSALS.notAPlayer, {}, ['characters']);
    changeLink(call, request);
  }),
  'DELETE /campaigns/:id/sharing/links/:link': after((call) => changeLink(call, null)),
  'PUT /campaigns/:id/sharing/gm-phone': after(({ host }) => host.network?.setGmPhone(true)),
  'DELETE /campaigns/:id/sharing/gm-phone': after(({ host }) => host.network?.setGmPhone(false)),
};
