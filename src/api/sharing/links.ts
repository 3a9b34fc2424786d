import { newKey } from '../../hosts/node/server/keys.ts';
import type { CampaignFile } from '../../hosts/node/store/file.ts';
import { Refusal } from '../../language/refusal.ts';
import { LIMITS } from '../limits.ts';
import { REFUSALS } from '../messages.ts';
import type { LinkRequest } from './api.ts';

const ASIDE = 'links';

/** A way for players to watch one campaign. Links are kept beside the log, so no undo or export touches a key. */
export interface PlayerLink extends LinkRequest {
  readonly id: string;
  readonly key: string;
}

export function linksIn(file: CampaignFile): PlayerLink[] {
  return file.aside<PlayerLink[]>(ASIDE) ?? [];
}

/** Makes the link, or changes it and keeps its key. */
export function putLink(file: CampaignFile, id: string, request: LinkRequest): void {
  file.transaction(() => {
    const links = linksIn(file);
    const old = links.find((link) => link.id === id);
    if (!old && links.length >= LIMITS.linksPerCampaign)
      throw new Refusal(REFUSALS.tooManyLinks, { most: LIMITS.linksPerCampaign });
    const link = { id, key: old?.key ?? newKey(), ...request };
    file.setAside(ASIDE, old ? links.with(links.indexOf(old), link) : [...links, link]);
  });
}

export function removeLink(file: CampaignFile, id: string): void {
  file.transaction(() => {
    const links = linksIn(file);
    const others = links.filter((link) => link.id !== id);
    if (others.length < links.length) file.setAside(ASIDE, others);
  });
}

/** What a player's page shows at the gate: which campaign, and the link's key. */
export function passOf(campaign: string, { key }: PlayerLink): string {
  return `${campaign}.${key}`;
}
