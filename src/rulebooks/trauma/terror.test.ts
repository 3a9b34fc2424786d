import { describe, expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { ask, builtIn, scriptOf } from '../../index.ts';

const PARTY = { Mara: { trauma: { will: 0 } }, Ivo: { trauma: { will: 0, terrorModifier: -2 } } };
const wight = (value, more?) => ({ side: 'foes', source: 'wight', value, ...more });
const terrors = (game) => ['Mara', 'Ivo'].map((name) => game.status(name).trauma.terror);

describe('a modifier to terror', () => {
  test('is added to the highest source, never under 0, and says so', () => {
    const game = play(PARTY);
    expect(game.do('encounter-start', { terror: [wight(6)] })).toContain(
      'Ivo: terror 0 → 4 (6, with their modifier of −2)',
    );
    expect([game.status('Mara').trauma.degree, game.status('Ivo').trauma.degree]).toEqual([1, 0]);
    game.do('terror', wight(1));
    expect(terrors(game)).toEqual([1, 0]);
  });

  test('makes no terror of its own, and counts as soon as it is set or corrected', () => {
    const game = play(PARTY);
    game.do('terror-modifier', { amount: 3 });
    game.do('encounter-start');
    expect(terrors(game)).toEqual([0, 0]);
    game.do('terror', wight(6));
    expect(terrors(game)).toEqual([9, 4]);
    game.do('terror-modifier', { amount: 0 });
    game.do('correct', { who: 'Ivo', field: 'trauma.terrorModifier', value: 1, reason: 'misread' });
    expect(terrors(game)).toEqual([6, 7]);
    expect(game.sheets().trauma).not.toHaveProperty('terrorModifier');
  });
});

describe('terror as dice', () => {
  test('is rolled once for the source, as it enters, and kept as a number', () => {
    const game = play(PARTY);
    expect(game.do('encounter-start', { terror: [wight('2d6')] }, [3, 4])).toContain('2d6 = 7');
    expect(terrors(game)).toEqual([7, 5]);
    game.do('terror', wight('1d4!'), [4, 4, 1]);
    expect(game.campaign.state.scene.encounter.kept.trauma).toMatchObject([{ value: 9 }]);
  });

  test('from the list is hidden with its roll, and is not rolled again when it is made known', () => {
    const game = play(PARTY, { trauma: { terrorSources: [{ name: 'wight', value: 'd8+2' }] } });
    game.do('encounter-start');
    const { clauses } = game.campaign.submit({
      do: 'terror',
      ...wight(undefined, { known: false }),
      dice: [5],
    });
    expect(clauses.filter(({ open }) => open)).toEqual([]);
    game.do('terror', wight());
    expect(terrors(game)).toEqual([7, 5]);
  });

  test('leaves plain numbers as numbers, in the settings and in the log', () => {
    const game = play(PARTY, { trauma: { terrorSources: [{ name: 'wight', value: '7' }] } });
    game.do('encounter-start', { terror: [wight(4)] });
    expect(game.campaign.state.scene.settings.trauma.terrorSources[0].value).toBe(7);
    expect(game.campaign.log().at(-1).steps[0].terror[0].value).toBe(4);
    expect(game.refusal('settings', { trauma: { terrorSources: [{ name: 'mouse', value: 0 }] } })).toContain(
      'from 1',
    );
    expect(game.refusal('terror', wight(-3))).toContain('-3');
  });

  test('has exact odds, modifier included', () => {
    const answer = ask(
      scriptOf({
        characters: Object.entries(PARTY).map(([name, sheets]) => ({ name, ...sheets })),
        steps: [{ do: 'encounter-start', terror: [wight('d8')] }],
        ask: ['Mara', 'Ivo'].map((who) => ({ who, field: 'trauma.degree' })),
      }),
      builtIn,
    );
    expect(answer.answers.map(({ mean }) => mean)).toEqual([4 / 8, 2 / 8]);
  });
});
