/**
 * A file that ships with scarbook. This module lies two folders deep wherever it runs:
 * in the source, in the library, and in the command line's bundle.
 */
export function packaged(path: string): URL {
  return new URL(`../../${path}`, import.meta.url);
}
