import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ask, builtIn, readScript, scriptOf } from '../../index.ts';

const example = (name) =>
  ask(
    readScript(readFileSync(new URL(`../../../examples/questions/${name}.yaml`, import.meta.url), 'utf8')),
    builtIn,
  );

test('the example questions have their known answers', () => {
  expect(example('pace').rounds.mean).toBeCloseTo(19.832654625, 9);
  expect(example('gentle-pace').rounds.mean).toBeCloseTo(24.880408404, 9);
});

test('a field that the key leaves out is still exact when it is asked for', () => {
  const { answers } = ask(
    scriptOf({
      characters: [{ name: 'Ivo', trauma: { will: 2 } }],
      steps: [{ do: 'gain-trauma', who: 'Ivo', points: '1d12' }],
      ask: [{ who: 'Ivo', field: 'trauma.today' }],
    }),
    builtIn,
  );
  expect(answers[0].values).toHaveLength(12);
  expect(answers[0].mean).toBeCloseTo(6.5, 14);
});
