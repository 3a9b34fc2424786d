import {
  chmodSync,
  closeSync,
  copyFileSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { onFile } from '../../../api/ledger/fault.ts';

/** SQLite keeps a write that is under way in a file with this suffix. The two belong together. */
export const JOURNAL = '-journal';

/** None, if there is no such folder. */
export function namesIn(folder: string): string[] {
  return onFile(folder, () =>
    statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [],
  );
}

/** Makes an empty file if there is none, and any folder above it, for this user alone: campaigns hold secrets. */
export function createPrivate(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  closeSync(openSync(file, 'a', 0o600));
}

export function copyPrivate(from: string, to: string): void {
  copyFileSync(from, to);
  chmodSync(to, 0o600);
}

export function flush(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Lends `work` an empty file, and removes it afterwards unless `work` has renamed it. */
export function withScratch<T>(file: string, work: () => T): T {
  const clear = (): void => {
    for (const suffix of ['', JOURNAL]) rmSync(file + suffix, { force: true });
  };
  clear();
  try {
    createPrivate(file);
    return work();
  } finally {
    clear();
  }
}
