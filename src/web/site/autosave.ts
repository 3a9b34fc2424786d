/** A file of the GM's choice that follows a campaign, in browsers that let a page write to one. */

import { createStore, del, get, set } from 'idb-keyval';
import type { EntryRef } from '../../api/steps/api.ts';
import { SITE } from '../../hosts/browser/tab/site.ts';
import { changed, useShared } from '../client/stored.ts';

/** Only Chromium has these, so TypeScript lacks them. */
export interface Handle extends FileSystemFileHandle {
  queryPermission(access: typeof WRITING): Promise<PermissionState>;
  requestPermission(access: typeof WRITING): Promise<PermissionState>;
}
export const pickers = window as {
  showSaveFilePicker?(options: { suggestedName: string }): Promise<Handle>;
  showOpenFilePicker?(): Promise<[Handle]>;
};

export const WRITING = { mode: 'readwrite' };

interface Target {
  readonly handle: Handle;
  /** Of the contents that are safe to write over. There are two while one replaces the other. */
  readonly digests: readonly string[];
  /** The last entry that it was given. */
  readonly written?: EntryRef;
}

export interface Autosave extends Omit<Target, 'digests'> {
  /**
   * Unless it is `on`, nothing is written: the browser wants leave again, something else has `changed` the file,
   * it is `ahead` of a campaign that was restored, or a write `failed`.
   */
  readonly state: 'on' | 'paused' | 'changed' | 'ahead' | 'failed';
}

/** The campaign that a file follows. */
export interface Source {
  readonly id: string;
  readonly latest: EntryRef;
  holds(entry: EntryRef): Promise<boolean>;
  file(): Promise<Blob>;
}

/** Both by campaign. */
const targets = createStore(SITE, 'autosave');
const known = new Map<string, Autosave | undefined>();

export const useAutosave = (campaign: string): Autosave | undefined => useShared(() => known.get(campaign));

export const isBehind = (written: EntryRef | undefined, latest: EntryRef): boolean =>
  written?.seq !== latest.seq || written.at !== latest.at;

/** Tabs take turns. */
const inTurn = (campaign: string, work: () => Promise<void>): Promise<void> =>
  navigator.locks.request(`${SITE} ${campaign}`, work).then(changed);

async function digestOf(file: Blob): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer())).join();
}

async function write(target: Target, source: Source): Promise<Autosave> {
  const { handle, digests, written } = target;
  if ((await handle.queryPermission(WRITING)) !== 'granted') return { handle, state: 'paused' };
  // Steps that are only in the file must not be written over.
  const found = await digestOf(await handle.getFile());
  if (!digests.includes(found)) return { handle, state: 'changed' };
  if (!isBehind(written, source.latest)) return { handle, written, state: 'on' };
  if (written && !(await source.holds(written))) return { handle, state: 'ahead' };

  const file = await source.file();
  const digest = await digestOf(file);
  await set(source.id, { ...target, digests: [found, digest] } satisfies Target, targets);
  // The browser puts the new content in place only once it is whole.
  await file.stream().pipeTo(await handle.createWritable());
  await set(source.id, { handle, digests: [digest], written: source.latest } satisfies Target, targets);
  return { handle, written: source.latest, state: 'on' };
}

/** Brings the campaign's file up to date, if it has one and that loses nothing. */
export function autosave(source: Source): Promise<void> {
  return inTurn(source.id, async () => {
    const target = await get<Target>(source.id, targets);
    const failed = ({ handle }: Target): Autosave => ({ handle, state: 'failed' });
    known.set(source.id, target && (await write(target, source).catch(() => failed(target))));
  });
}

/** The file may be written over for as long as it holds `content`. */
export function startAutosave(campaign: string, handle: Handle, content: Blob): Promise<void> {
  return inTurn(campaign, async () =>
    set(campaign, { handle, digests: [await digestOf(content)] } satisfies Target, targets),
  );
}

export function stopAutosave(campaign: string): Promise<void> {
  return inTurn(campaign, async () => {
    await del(campaign, targets);
    known.delete(campaign);
  });
}
