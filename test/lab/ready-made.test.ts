import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { builtIn } from '../../src/built-in.ts';

const declared = [...builtIn.rulebooks, ...builtIn.links].flatMap(({ name, questions }) =>
  Object.entries(questions?.(name) ?? {}),
);

test.each(declared)('the ready-made question %s is the one in examples/questions', (name, question) => {
  const file = parse(readFileSync(`examples/questions/${name}.yaml`, 'utf8'));
  expect({ ...question, title: file.title }).toEqual(file);
});
