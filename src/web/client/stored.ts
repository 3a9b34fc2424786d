import { useCallback, useMemo, useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Follows a value that is kept outside React. Whoever changes it calls `changed`. */
export function useShared<T>(current: () => T): T {
  return useSyncExternalStore(subscribe, current);
}

export function changed(): void {
  for (const listener of listeners) listener();
}

export function read<T>(storage: Storage, key: string): T | undefined {
  const json = storage.getItem(key);
  return json === null ? undefined : JSON.parse(json);
}

/** Undefined removes it. */
export function write(storage: Storage, key: string, value: unknown): void {
  if (value === undefined) storage.removeItem(key);
  else storage.setItem(key, JSON.stringify(value));
  changed();
}

/** State that outlives a reload, shared by all who use its key. Setting `undefined` goes back to `initial`. */
export function useStored<T>(storage: Storage, key: string, initial: T): [T, (value: T | undefined) => void] {
  const json = useShared(() => storage.getItem(key));
  const value = useMemo(() => (json === null ? undefined : (JSON.parse(json) as T)), [json]);
  const set = useCallback((next: T | undefined) => write(storage, key, next), [storage, key]);
  return [value === undefined ? initial : value, set];
}

/** A choice that this browser remembers, whichever campaign is open. */
export function usePreference<T>(name: string, initial: T): [T, (value: T | undefined) => void] {
  return useStored(localStorage, `scarbook.${name}`, initial);
}
