import { readdirSync, readFileSync } from 'node:fs';
import { mapValues } from '../../engine/data.ts';
import { packaged } from '../../hosts/node/package.ts';

/** Texts by file name. */
export type Files = Record<string, string>;

function textOf(path: string): string {
  return readFileSync(packaged(path), 'utf8');
}

function filesIn(folder: string, wanted: RegExp): Files {
  const names = readdirSync(packaged(folder)).filter((file) => wanted.test(file));
  return Object.fromEntries(names.map((file) => [file, textOf(folder + file)]));
}

export function blankRulebook(name: string): Files {
  return mapValues(filesIn('templates/rulebook/', /\.(ts|yaml)$/), (text) =>
    text.replaceAll('my-rulebook', name),
  );
}

/** A built-in rulebook's source under another name, with a card, and with its worked examples as tests. */
export function copyOf(original: string, name: string): Files {
  const entry = textOf('templates/copy/rulebook.ts')
    .replace('./retirement.ts', './card.ts')
    .replaceAll('retirement', original)
    .replace('my-rulebook', name);
  const sources = {
    'rulebook.ts': entry,
    'card.ts': textOf(`templates/copy/${original}.ts`),
    ...filesIn(`src/rulebooks/${original}/`, /^(?!terminal|library)[a-z-]+\.ts$/),
  };
  const scripts = Object.entries(filesIn('examples/scripts/', new RegExp(`^${original}-`))).map(
    ([file, text], index) => [
      index === 0 ? 'test.yaml' : file.replace(original, 'test'),
      text.replace(new RegExp(`(?<=[\\s{])${original}(?=:|\\.\\w)`, 'g'), name),
    ],
  );
  return {
    ...mapValues(sources, (text) =>
      text
        .replaceAll('../../engine/contract.ts', 'scarbook')
        .replaceAll(`../../src/rulebooks/${original}/`, './'),
    ),
    ...Object.fromEntries(scripts),
  };
}
