/** A file of the GM's choice that follows a campaign, in browsers that let a page write to one. */

import { createStore, del, get, set } from 'idb-keyval';
import { SITE } from '../../hosts/browser/tab/site.ts';
import { changed, useShared } from '../client/stored.ts';

/** Only Chromium has these, so TypeScript lacks them. */
interface Handle extends FileSystemFileHandle {
  queryPermission(access: typeof WRITING): Promise<PermissionState>;
  requestPermission(access: typeof WRITING): Promise<PermissionState>;
}
const picker = window as { showSaveFilePicker?(options: { suggestedName: string }): Promise<Handle> };

const WRITING = { mode: 'readwrite' };

interface Choice {
  readonly handle: Handle;
  /** Of what was last written. */
  readonly digest: string;
}

export interface KeptFile {
  readonly handle: Handle;
  /** Unless it is `kept`, nothing is written: the browser wants leave again, something else has `changed` it, or a write `failed`. */
  readonly state: 'kept' | 'paused' | 'changed' | 'failed';
}

/** Gets the campaign's file, and has `write` store it. */
export type Save = (write: (file: Blob) => Promise<void>) => Promise<void>;

export const canKeepFile = (): boolean => picker.showSaveFilePicker !== undefined;

const choices = createStore(SITE, 'kept files');
/** By campaign. */
const known = new Map<string, KeptFile | undefined>();

export const useKeptFile = (campaign: string): KeptFile | undefined => useShared(() => known.get(campaign));

async function digestOf(file: Blob): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer())).join();
}

async function stateAfter(
  campaign: string,
  { handle, digest }: Choice,
  save?: Save,
): Promise<KeptFile['state']> {
  if ((await handle.queryPermission(WRITING)) !== 'granted') return 'paused';
  // The GM may have played on in it elsewhere, and those steps must not be written over.
  if ((await digestOf(await handle.getFile())) !== digest) return 'changed';
  await save?.(async (file) => {
    // The browser puts the new content in place only once it is whole.
    await file.stream().pipeTo(await handle.createWritable());
    await adoptFile(campaign, handle, file);
  });
  return 'kept';
}

/** Finds how the campaign's kept file stands, if it has one, and given `save` brings it up to date. */
export async function updateFile(campaign: string, save?: Save): Promise<void> {
  await navigator.locks.request(`${SITE} ${campaign}`, async () => {
    const choice = await get<Choice>(campaign, choices);
    const state = choice && (await stateAfter(campaign, choice, save).catch(() => 'failed' as const));
    known.set(campaign, choice && state && { handle: choice.handle, state });
  });
  changed();
}

/** Takes `content` for a state of the file that is safe to write over. */
export async function adoptFile(campaign: string, handle: Handle, content: Blob): Promise<void> {
  await set(campaign, { handle, digest: await digestOf(content) } satisfies Choice, choices);
}

export async function chooseFile(campaign: string, suggestedName: string, save: Save): Promise<void> {
  // Closing the picker rejects.
  const handle = await picker.showSaveFilePicker?.({ suggestedName }).catch(() => undefined);
  if (!handle) return;
  await adoptFile(campaign, handle, await handle.getFile());
  await updateFile(campaign, save);
}

export async function resumeFile(campaign: string, save: Save): Promise<void> {
  await known.get(campaign)?.handle.requestPermission(WRITING);
  await updateFile(campaign, save);
}

export async function forgetFile(campaign: string): Promise<void> {
  await del(campaign, choices);
  await updateFile(campaign);
}
