import { write } from './stored.ts';

export const draftKey = (campaign: string, name: string): string => `scarbook.${campaign}.${name}`;

const asideKey = (request: string): string => `scarbook.before-roll.${request}`;

/** A form clears itself once it is sent. If its step then waits for dice, this copy lets the GM go back to it. */
export function setDraftsAside(campaign: string, request: string): void {
  const drafts = Object.entries(sessionStorage).filter(([key]) => key.startsWith(draftKey(campaign, '')));
  sessionStorage.setItem(asideKey(request), JSON.stringify(drafts));
}

export function forgetDraftsAside(request: string): void {
  sessionStorage.removeItem(asideKey(request));
}

export function bringDraftsBack(request: string): void {
  const drafts: [string, string][] = JSON.parse(sessionStorage.getItem(asideKey(request)) ?? '[]');
  for (const [key, json] of drafts) write(sessionStorage, key, json);
  forgetDraftsAside(request);
}
