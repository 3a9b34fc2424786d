import { statSync } from 'node:fs';

/** When a file was last changed; 0 if it is gone. */
export function modifiedAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
