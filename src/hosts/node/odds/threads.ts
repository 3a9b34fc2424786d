import { readdirSync, statSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { entryOf } from '../rulebook-files.ts';

const CODE = /\.[cm]?[jt]s$/;

/** When a rulebook's code was last changed; 0 if it is gone. One in a folder of its own may have several files. */
export function modifiedAt(path: string): number {
  try {
    const entry = entryOf(path);
    const folder = dirname(entry);
    const beside =
      parse(entry).name === 'rulebook' ? readdirSync(folder).filter((name) => CODE.test(name)) : [];
    return Math.max(
      ...[entry, ...beside.map((name) => join(folder, name))].map((file) => statSync(file).mtimeMs),
    );
  } catch {
    return 0;
  }
}
