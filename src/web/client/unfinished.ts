/** Work in a browser's storage. What the browser will not store lasts as long as the page, which then asks before it closes. */

import { changed } from './stored.ts';

const unstored = new Map<string, string>();

addEventListener('storage', changed);
addEventListener('beforeunload', (event) => unstored.size > 0 && event.preventDefault());

export const isStored = (key: string): boolean => !unstored.has(key);

export function jsonAt(storage: Storage, key: string): string | null {
  return unstored.get(key) ?? storage.getItem(key);
}

/** Undefined if there is none, or it is damaged. */
export function workAt<T>(storage: Storage, key: string): Partial<T> | undefined {
  try {
    return JSON.parse(jsonAt(storage, key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** What follows `prefix` in each key that starts with it. */
export function namesUnder(storage: Storage, prefix: string): string[] {
  const keys = new Set([...Object.keys(storage), ...unstored.keys()]);
  return [...keys].flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

/** Undefined removes it. */
export function keepWork(storage: Storage, key: string, work: unknown): void {
  const json = JSON.stringify(work);
  unstored.delete(key);
  if (work === undefined) storage.removeItem(key);
  else {
    unstored.set(key, json);
    try {
      storage.setItem(key, json);
      // Where storage is blocked, the site puts a stand-in in its place.
      if (storage instanceof Storage) unstored.delete(key);
    } catch {
      // The storage is full, which the page says.
    }
  }
  changed();
}
