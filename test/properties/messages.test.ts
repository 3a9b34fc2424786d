import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/index.ts';
import { ROOT } from '../support/cli.ts';

const TEXT = String.raw`('(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")`;
const PAIR = new RegExp(String.raw`\ben:\s*${TEXT},\s*it:\s*${TEXT}`, 'g');

/** Read from the source's text, since most tables of messages are private to their files. */
const pairs = readdirSync(join(ROOT, 'src'), { recursive: true })
  .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
  .flatMap((path) =>
    [...readFileSync(join(ROOT, 'src', path), 'utf8').matchAll(PAIR)].map(([, en, it]) => ({
      path,
      en: en.slice(1, -1),
      it: it.slice(1, -1),
    })),
  );

function placeholders(text, language) {
  const format = new IntlMessageFormat(text, language, undefined, { ignoreTag: true });
  const namesIn = (parts) =>
    parts.flatMap(({ type, value, options = {} }) => [
      ...(type !== 0 && value ? [value] : []),
      ...Object.values(options).flatMap((option) => namesIn(option.value)),
    ]);
  const names = [...new Set(namesIn(format.getAst()))].sort();
  format.format(Object.fromEntries(names.map((name) => [name, 2])));
  return names.join();
}

test('every message formats in both languages, with the same placeholders', () => {
  expect(pairs.length).toBeGreaterThan(400);
  expect(pairs.filter(({ en, it }) => placeholders(en, 'en') !== placeholders(it, 'it'))).toEqual([]);
});

test('every built-in step has a name and a line of help in Italian', () => {
  const unworded = [...builtIn.steps.values()]
    .flatMap(({ name, book }) => ['step', 'help'].map((kind) => `${book?.name ?? 'core'}.${kind}.${name}`))
    .filter((id) => !builtIn.catalog.find(id)?.it);
  expect(unworded).toEqual([]);
});
