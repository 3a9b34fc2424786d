import { Refusal } from '../../language/refusal.ts';
import { newKey } from '../keys.ts';
import { LIMITS } from '../limits.ts';
import { REFUSALS } from '../messages.ts';
import type { StoredCampaign } from '../store/file.ts';
import type { LinkRequest } from './api.ts';

const ASIDE = 'links';

/** A way for players to watch one campaign. Links are kept beside the log, so no undo or export touches a key. */
export interface PlayerLink extends LinkRequest {
  readonly id: string;
  readonly key: string;
}

export function linksIn(file: StoredCampaign): PlayerLink[] {
  return file.aside<PlayerLink[]>(ASIDE) ?? [];
}

/** Makes, changes or with null removes a link, and returns it as it was. A changed link keeps its key. */
export function setLink(
  file: StoredCampaign,
  id: string,
  request: LinkRequest | null,
): PlayerLink | undefined {
  return file.transaction(() => {
    const links = linksIn(file);
    const old = links.find((link) => link.id === id);
    if (request && !old && links.length >= LIMITS.linksPerCampaign)
      throw new Refusal(REFUSALS.tooManyLinks, { most: LIMITS.linksPerCampaign });
    const changed = request ? [{ id, key: old?.key ?? newKey(), ...request }] : [];
    if (request || old)
      file.setAside(ASIDE, old ? links.toSpliced(links.indexOf(old), 1, ...changed) : [...links, ...changed]);
    return old;
  });
}

/** The key as a player's page shows it, which also says which campaign it opens. */
export function bearerKey(campaign: string, { key }: PlayerLink): string {
  return `${campaign}.${key}`;
}
