// A rulebook that ships as data is imported as `rulebook.yaml.js`, a module that the build makes from `rulebook.yaml`.
// So no program loads a YAML parser to start, and a mistake in the file stops the build.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { readRulebook } from './src/script/rulebook.ts';

const MODULE = 'rulebook.yaml.js';

function moduleOf(file: string, extension: 'ts' | 'js'): string {
  const { definition, rulebook } = readRulebook(readFileSync(file, 'utf8'));
  const { messages, openMessages } = rulebook;
  const json = JSON.stringify([definition, { messages, openMessages }]);
  return `import { shippedRulebook } from '../../engine/compiler/index.${extension}';
export default shippedRulebook(...JSON.parse(${JSON.stringify(json)}));
`;
}

/** For whatever is built or tested from the source. */
export const dataRulebooks = (): Plugin => ({
  name: 'data-rulebooks',
  enforce: 'pre',
  resolveId(id, importer) {
    if (!importer || !id.endsWith(MODULE)) return null;
    return normalizePath(resolve(dirname(importer), id));
  },
  load(id) {
    if (!id.endsWith(MODULE) || existsSync(id)) return null;
    const file = id.slice(0, -'.js'.length);
    this.addWatchFile(file);
    return moduleOf(file, 'ts');
  },
});

/** Writes those modules into the library, which `tsc` has built without them. */
export const libraryRulebooks: Plugin = {
  name: 'library-rulebooks',
  closeBundle() {
    const [source, built] = ['src', 'dist'].map((root) =>
      fileURLToPath(new URL(`${root}/rulebooks`, import.meta.url)),
    );
    for (const name of readdirSync(source)) {
      const file = join(source, name, 'rulebook.yaml');
      if (!existsSync(file)) continue;
      mkdirSync(join(built, name), { recursive: true });
      writeFileSync(join(built, name, MODULE), moduleOf(file, 'js'));
      writeFileSync(
        join(built, name, 'rulebook.yaml.d.ts'),
        "declare const rulebook: import('../../engine/contract.js').Rulebook;\nexport default rulebook;\n",
      );
    }
  },
};
