import { useState } from 'react';
import { read, useStored, write } from '../client/stored.ts';
import { draftKey } from '../client/table.ts';

const keyOf = (campaign: string): string => draftKey(campaign, 'lab');

/** Chooses what the lab starts from, in this tab and in those that are opened later. */
export function choose(campaign: string, start: string): void {
  write(sessionStorage, keyOf(campaign), start);
  try {
    write(localStorage, keyOf(campaign), start);
  } catch {
    // The storage is full, so a new tab starts from the first.
  }
}

export function useChosen(campaign: string): string {
  const [last] = useState(() => read<string>(localStorage, keyOf(campaign)) ?? '');
  return useStored(sessionStorage, keyOf(campaign), last)[0];
}
