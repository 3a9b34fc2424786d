import { expect, test } from 'vitest';
import { ask, builtIn, checkRulebook, scriptOf } from '../../index.ts';
import { questions } from './questions.ts';

const chance = ({ values }, wanted) => values.find(({ value }) => value === wanted)?.chance ?? 0;
const asked = (id) => {
  const { title: _, ...question } = questions('dcc')[id];
  return ask(scriptOf(question), builtIn);
};

test('a peasant with 1d4 hit points lives through 1d6 in 6 cases of 24', () => {
  expect(chance(asked('funnel-blow').answers[0], 'up')).toBeCloseTo(6 / 24, 14);
});

test('the blows to fell 14 hit points are those of the renewal equation', () => {
  const blows = (hp) =>
    hp <= 0 ? 0 : 1 + [1, 2, 3, 4, 5, 6, 7, 8].reduce((sum, face) => sum + blows(hp - face) / 8, 0);
  expect(asked('blows-to-bleed').rounds.mean).toBeCloseTo(blows(14), 12);
});

test('the rules keep the contract, and the key keeps all that they read', () => {
  expect(checkRulebook('dcc', builtIn, { campaigns: 40 }).findings).toEqual([]);
});
