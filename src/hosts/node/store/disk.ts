import fs from 'node:fs';
import { dirname } from 'node:path';
import { FileFault, onFile } from '../../../api/ledger/fault.ts';
import { FILE_FAULTS } from '../../../api/ledger/messages.ts';
import { REFUSALS } from '../messages.ts';

/** SQLite keeps a write that is under way in a file with this suffix. The two belong together. */
export const JOURNAL = '-journal';

/** None, if there is no such folder. */
export function namesIn(folder: string): string[] {
  return onFile(folder, () =>
    fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder) : [],
  );
}

/** Makes an empty file if there is none, and any folder above it, for this user alone: campaigns hold secrets. */
export function createPrivate(file: string): void {
  fs.mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  fs.closeSync(fs.openSync(file, 'a', 0o600));
}

export function copyPrivate(from: string, to: string): void {
  fs.copyFileSync(from, to);
  fs.chmodSync(to, 0o600);
}

export function flush(file: string): void {
  const descriptor = fs.openSync(file, 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Lends `work` an empty file, and removes it afterwards unless `work` has renamed it. */
export function withScratch<T>(file: string, work: () => T): T {
  const clear = (): void => {
    for (const suffix of ['', JOURNAL]) fs.rmSync(file + suffix, { force: true });
  };
  clear();
  try {
    createPrivate(file);
    return work();
  } finally {
    clear();
  }
}

/** Text that outlives the server, in a file that only the GM can read. It is empty if there is none. */
export function readPrivate(file: string): string {
  try {
    return fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim() : '';
  } catch (error) {
    throw new FileFault(FILE_FAULTS.unopenable, file, { cause: (error as Error).message });
  }
}

/** An empty text removes the file. */
export function writePrivate(file: string, text: string): void {
  try {
    if (text === '') fs.rmSync(file, { force: true });
    else {
      createPrivate(file);
      fs.writeFileSync(file, `${text}\n`);
    }
  } catch (error) {
    throw new FileFault(REFUSALS.cannotKeep, file, { cause: (error as Error).message });
  }
}
