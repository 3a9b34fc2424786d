import { readdirSync, readFileSync } from 'node:fs';

/** The package's own folder, which holds the templates and the built-in rulebooks' source. */
const ROOT = new URL('../../../', import.meta.url);

/** Texts by file name. */
export type Files = Record<string, string>;

function filesIn(folder: string, wanted: (file: string) => boolean = () => true): [string, string][] {
  const url = new URL(folder, ROOT);
  return readdirSync(url)
    .filter(wanted)
    .map((file) => [file, readFileSync(new URL(file, url), 'utf8')]);
}

export function blankRulebook(name: string): Files {
  const files = filesIn('templates/rulebook/');
  return Object.fromEntries(files.map(([file, text]) => [file, text.replaceAll('my-rulebook', name)]));
}

/** A built-in rulebook's source under another name, with its worked examples as tests. */
export function copyOf(original: string, name: string): Files {
  const sources = filesIn(`src/rulebooks/${original}/`, (file) => /^[a-z-]+\.ts$/.test(file)).map(
    ([file, text]) => {
      const own = text.replaceAll("'../../engine/contract.ts'", "'scarbook'");
      if (file !== 'index.ts') return [file, own];
      return [
        'rulebook.ts',
        own.replace(`name: '${original}',`, `name: '${name}',\n  replaces: '${original}',`),
      ];
    },
  );
  const scripts = filesIn('examples/scripts/', (file) => file.startsWith(`${original}-`)).map(
    ([file, text], index) => [
      index === 0 ? 'test.yaml' : file.replace(original, 'test'),
      text.replace(new RegExp(`(?<=[\\s{])${original}(?=:|\\.\\w)`, 'g'), name),
    ],
  );
  return Object.fromEntries([...sources, ...scripts]);
}
