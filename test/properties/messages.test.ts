import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/index.ts';

// A table of messages is exported, so that it is found here. The pages, and a program's entry, run as they load.
const modules = {
  ...import.meta.glob(
    [
      '../../src/**/*.ts',
      '!**/*.test.ts',
      '!**/web/**',
      '!**/{main,worker,service-worker}.ts',
      '!**/browser/{tab,worker}/**',
    ],
    {
      eager: true,
    },
  ),
  ...import.meta.glob('../../src/**/web/**/messages.ts', { eager: true }),
};

function messagesIn(value, path, seen) {
  const plain = Array.isArray(value) || value?.constructor === Object;
  if (!plain || seen.has(value)) return [];
  seen.add(value);
  if (typeof value.en === 'string' && typeof value.it === 'string') return [{ path, ...value }];
  return Object.entries(value).flatMap(([key, inner]) => messagesIn(inner, `${path} ${key}`, seen));
}

const seen = new Set();
const pairs = Object.entries(modules).flatMap(([path, module]) => messagesIn({ ...module }, path, seen));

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
  expect(pairs.length).toBeGreaterThan(1400);
  const unlike = pairs.filter(({ en, it }) => placeholders(en, 'en') !== placeholders(it, 'it'));
  // In a YAML rulebook's sentence, each language has formulas of its own.
  expect(unlike.filter(({ en }) => !/\{v\d+\}/.test(en))).toEqual([]);
});

test('every built-in step has a name and a line of help in Italian', () => {
  const unworded = [...builtIn.steps.values()]
    .flatMap(({ name, book }) => ['step', 'help'].map((kind) => `${book?.name ?? 'core'}.${kind}.${name}`))
    .filter((id) => !builtIn.catalog.find(id)?.it);
  expect(unworded).toEqual([]);
});
