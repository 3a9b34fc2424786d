import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { isMap, isScalar, parseDocument, visit } from 'yaml';
import { compiledOf } from '../../engine/compiler/index.ts';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import { packaged } from '../../hosts/node/package.ts';
import { capitalised } from '../../language/message.ts';
import { retitled, renamed as underName } from '../../script/document.ts';
import { blankTemplate, copyTemplate } from './templates.ts';

/** Texts by their paths in the new folder. */
export type StarterFiles = Record<string, string>;

/** Drawings and library exports import more than the contract, so a GM's rulebook could not load them. */
const NOT_COPIED = /^(web\/|terminal\.ts|library\.ts)|\.test\.ts$/;

export function blankRulebook(name: string): StarterFiles {
  const text = renamedRulebook(textOf('templates/rulebooks/hit-points.yaml'), name);
  return withScripts('data', name, { 'rulebook.yaml': text });
}

export function blankCodeRulebook(name: string): StarterFiles {
  return withScripts('code', name, { 'rulebook.ts': blankTemplate(name) });
}

function withScripts(kind: 'data' | 'code', name: string, rulebook: StarterFiles): StarterFiles {
  const script = (file: string): string => renamed(textOf(`templates/${kind}/${file}`), 'my-rulebook', name);
  return { 'question.yaml': script('question.yaml'), ...rulebook, 'test.yaml': script('test.yaml') };
}

/** A built-in rulebook's source as it is, under another name, with its worked examples as tests. */
export function copyOf(book: Rulebook, name: string): StarterFiles {
  const original = book.name;
  const isData = compiledOf(book) !== undefined;
  const files: StarterFiles = isData
    ? { 'rulebook.yaml': renamedRulebook(textOf(`src/rulebooks/${original}/rulebook.yaml`), name) }
    : { 'rulebook.ts': copyTemplate(name, book) };
  for (const file of isData ? [] : pathsIn(`src/rulebooks/${original}`)) {
    if (file.endsWith('.ts') && !NOT_COPIED.test(file))
      files[file] = textOf(`src/rulebooks/${original}/${file}`);
  }
  for (const file of pathsIn('examples/scripts').filter((each) => each.startsWith(`${original}-`))) {
    const test = files['test.yaml'] ? `test${file.slice(original.length)}` : 'test.yaml';
    files[test] = renamed(textOf(`examples/scripts/${file}`), original, name);
  }
  return files;
}

/** A script for another rulebook: in its sheets and settings, and in the full names of steps and fields. */
function renamed(script: string, from: string, to: string): string {
  const document = parseDocument(script);
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && key.value === from && isMap(value)) key.value = to;
      if (isScalar(value) && String(value.value).startsWith(`${from}.`))
        value.value = to + String(value.value).slice(from.length);
    },
  });
  return document.toString({ lineWidth: 110 });
}

function textOf(path: string): string {
  return readFileSync(packaged(path), 'utf8');
}

function pathsIn(folder: string): string[] {
  const paths = readdirSync(packaged(folder), { recursive: true, encoding: 'utf8' });
  return paths.map((path) => path.replaceAll(sep, '/')).sort();
}

function renamedRulebook(text: string, name: string): string {
  return underName(
    retitled(text, () => capitalised(name.replaceAll('-', ' '))),
    name,
  );
}
