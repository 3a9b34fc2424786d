import { expect, test } from 'vitest';
import { rollOn } from '../../src/dice/table.ts';
import { valueAt } from '../../src/engine/data.ts';
import { ask, builtIn, scriptOf, seededFaces, TooLarge } from '../../src/index.ts';
import { everyBranch } from '../../src/odds/explore/branches.ts';
import sanity from '../fixtures/sanity.ts';
import { byPlay, campaignAt } from '../odds/by-play.ts';
import { play, refusalOf } from '../support/play.ts';

const rules = builtIn.with(sanity);
const sheets = {
  Ada: { sanity: { power: 50, toughness: 0 } },
  Bo: { sanity: { power: 98, toughness: '1d3!' } },
};
const from = play(sheets, undefined, rules).campaign.state;
const asked = Object.keys(sheets).flatMap((who) =>
  ['hurt', 'sanity', 'bout', 'rounds'].map((name) => ({ who, field: `sanity.${name}` })),
);
const maul = (points, dice?, who = 'Ada') => ({ do: 'maul', who, points, dice });
const behold = (loss, dice?, who = 'Ada') => ({ do: 'behold', who, loss, dice });
const odds = (question, options = {}) => ask(scriptOf(question), rules, { from, ...options });
const total = (list) => list.reduce((sum, { chance }) => sum + chance, 0);

test.each([
  ['percentile dice', [maul('d%')]],
  ['Fudge dice', [maul('4dF+1')]],
  ['Fudge dice, two of them given', [maul('4dF+1', [-1, 0])]],
  ['an exploding die, three times', [maul('1d4!'), maul('1d4!'), maul('1d2!')]],
  ['exploding dice, the first still exploding', [maul('2d3!', [3, 3])]],
  ['the highest three', [maul('4d4kh3')]],
  ['the highest two, some given', [maul('5d4kh2', [3, 1])]],
  ['the lowest kept', [maul('3d6kl1')]],
  ['the highest and the lowest dropped', [maul('3d4dh1+2d3dl1')]],
  ['the higher exploding die, one given in part', [maul('2d3!kh1', [3])]],
  ['arithmetic', [maul('(1d8+2)/2*1d3 + -1d4')]],
  ['the larger of two exploding dice', [maul('max(1d4!, 1d3!)')]],
  ['the smaller of two dice, one given', [maul('min(1d8, 1d6)', [4])]],
  ['an exploding soak that the rule rolls', [maul('1d6', undefined, 'Bo')]],
  ['given faces that reach into the soak', [maul('1d6', [6, 3], 'Bo')]],
  ['bands, unrolled dice and a table', [behold('1d4')]],
  ['a band that is empty', [behold('1d3', undefined, 'Bo')]],
  ['dice that are rolled for each character', [behold('2d2', [60, 1, 1], ['Ada', 'Bo'])]],
  ['a given face for a table', [behold('1d4', [100, 3])]],
  ['a table on two dice, with a modifier', [{ do: 'scar', who: 'Ada', modifier: 2 }]],
  ['a table on two dice, one given', [{ do: 'scar', who: 'Ada', modifier: -1, dice: [2] }]],
])('the solver equals real play, face by face, and the simulator agrees, with %s', (_, steps) => {
  const runs = byPlay(steps, from, rules).map(({ state, chance }) => ({
    chance,
    status: campaignAt(state, rules).status(),
  }));
  expect(runs.length).toBeGreaterThan(1);
  expect(total(runs)).toBeCloseTo(1, 9);
  const question = JSON.parse(JSON.stringify({ steps, ask: asked }));
  const sampled = odds(question, { simulate: 2000, faces: seededFaces(1) });
  odds(question).answers.forEach(({ who, field, values }, index) => {
    expect(total(values)).toBeCloseTo(1, 13);
    for (const { value, chance } of values) {
      const played = runs.filter(({ status }) => valueAt(status[who], field.split('.')) === value);
      expect(chance, `${who} ${field} ${value}`).toBeCloseTo(total(played), 9);
      const share = sampled.answers[index].values.find((each) => each.value === value)?.chance ?? 0;
      expect(Math.abs(share - chance)).toBeLessThan(0.04);
    }
  });
});

test('blows that explode lose no chance, however many there are', () => {
  const until = { who: 'Ada', field: 'sanity.hurt', atLeast: 300 };
  const { endless, endings, rounds, answers } = odds({
    repeat: { steps: [maul('1d6!', [])], until },
    ask: asked[0],
  });
  expect(endless).toBe(0);
  expect(endings[0].chance).toBeCloseTo(1, 12);
  // Wald's identity: the damage at the end is the number of blows times the mean blow.
  expect(answers[0].mean).toBeCloseTo(rounds.mean * 4.2, 9);
});

test.each([
  ['10d20kh3', []],
  ['10d20kh3', [20, 1]],
  ['6d6!dl2', [6]],
  ['d1000+d1000+d1000+d1000+d1000', [7]],
])('%s after %j is solved exactly', (points, dice) => {
  expect(total(odds({ steps: [maul(points, dice)], ask: asked[0] }).answers[0].values)).toBeCloseTo(1, 12);
});

test.each(['100d1000kh50', '100d1000!'])('%s is too large to solve, and can be simulated', (points) => {
  const question = { steps: [maul(points, [])], ask: asked[0] };
  expect(refusalOf(() => odds(question))).toBeInstanceOf(TooLarge);
  expect(odds(question, { simulate: 20, faces: seededFaces(1) }).answers[0].mean).toBeGreaterThan(30_000);
});

test('a band costs one branch, and so do a row and a total', () => {
  const chances = (roll) =>
    everyBranch(roll).map(({ result, chance }) => [result, Number(chance.toFixed(12))]);
  expect(chances((dice) => dice.band(100, [5, 50, 95], ''))).toEqual([
    [0, 0.05],
    [1, 0.45],
    [2, 0.45],
    [3, 0.05],
  ]);
  expect(chances((dice) => dice.band(10, [0, 7.5, 3, 12], ''))).toEqual([
    [1, 0.7],
    [3, 0.3],
  ]);
  const { bouts } = sanity.settings.parse({});
  expect(chances((dice) => rollOn(bouts, dice, '').result)).toEqual([
    ['faints', 0.3],
    ['flees', 0.6],
    ['rages', 0.1],
  ]);
  expect(chances((dice) => dice.amount('4d6kh3+d20', ''))).toHaveLength(35);
});

test('an answer says whether a row of ours went into it', () => {
  const question = { steps: [behold(3, [])], ask: asked[2] };
  expect(odds(question).standIns).toEqual(['sanity']);
  const bouts = { rows: ['hides', 'weeps'].map((result) => ({ result, rounds: 1 })) };
  expect(odds({ ...question, settings: { sanity: { bouts } } }).standIns).toBeUndefined();
});
