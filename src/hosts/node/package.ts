import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

const manifest = pathToFileURL(createRequire(import.meta.url).resolve('scarbook/package.json'));

/** A file that ships with scarbook, by its path from the package's root. */
export function packaged(path: string): URL {
  return new URL(path, manifest);
}
