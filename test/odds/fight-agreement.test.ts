import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ask, builtIn, newCampaign, Refusal, runScript, scriptOf, seededFaces } from '../../src/index.ts';
import { fieldOf, fightByPlay, TooLong } from './fight-by-play.ts';

const CASES = Number(process.env.SCARBOOK_CASES ?? 40);
const RUNS = 3000;

const small = (min, max) => fc.integer({ min, max });
const fighter = fc.record({
  hp: small(1, 4),
  level: fc.constantFrom(0, 1, 1, 1, 2),
  score: small(1, 2),
  points: small(0, 6),
});
const BLOWS = {
  dcc: [
    { do: 'dcc.damage', points: '1d2' },
    { do: 'dcc.damage', points: 3 },
  ],
  wounds: [
    { do: 'hit', trait: 'PHY', hp: 3 },
    { do: 'hit', trait: 'SPI', hp: '1d2*2' },
    { do: 'hit', trait: 'MEN', hp: 5 },
  ],
};

const anyFight = fc.constantFrom('dcc', 'wounds').chain((book) => {
  const targets = ['first', 'random', ...(book === 'dcc' ? [{ weakest: 'dcc.hp' }] : [])];
  const blow = (by) =>
    fc
      .record({
        blow: fc.constantFrom(...BLOWS[book]),
        target: fc.constantFrom(...targets),
        chance: fc.constantFrom(1, 1, 0.5),
      })
      .map(({ blow, ...how }) => ({ by, ...how, ...blow }));
  const special = fc.constantFrom(
    { by: 'Foe', target: 'first', chance: 0.5, do: 'gain-trauma', points: 2 },
    {
      by: 'Hero',
      target: 'self',
      chance: 1,
      if: { field: 'trauma.degree', atMost: 2 },
      do: 'gain-trauma',
      points: 1,
    },
    ...(book === 'dcc'
      ? [
          {
            by: 'Hero',
            target: { weakest: 'dcc.hp', among: 'allies' },
            chance: 0.75,
            if: { field: 'dcc.hp', atMost: 3 },
            do: 'dcc.heal',
            points: 2,
          },
        ]
      : []),
  );
  return fc
    .record({
      party: fc.array(fighter, { minLength: 1, maxLength: 2 }),
      foes: fc.array(fighter, { minLength: 1, maxLength: 2 }),
      blows: fc
        .tuple(blow('party'), blow('foes'))
        .chain((both) => fc.shuffledSubarray(both, { minLength: 2 })),
      special: fc.array(special, { maxLength: 1 }),
      terror: fc.constantFrom(0, 4, 6, '1d2+3'),
      links: fc.boolean(),
      rounds: small(2, 5),
    })
    .map(({ party, foes, blows, special, terror, links, rounds }) => {
      const sheets =
        (stem, npc) =>
        ({ hp, level, score, points }, nth) => ({
          name: nth === 0 ? stem : `${stem} ${nth + 1}`,
          npc,
          [book]: book === 'dcc' ? { hp, level } : { PHY: score, MEN: score, SPI: score, AST: score },
          ...(!npc && { trauma: { will: -3, points: Math.floor(points / 2) } }),
        });
      const campaign = newCampaign();
      const on = { savedFromDeath: links, traumaFromWounds: links };
      const characters = [...party.map(sheets('Hero', false)), ...foes.map(sheets('Foe', true))];
      runScript(scriptOf({ settings: { links: on }, characters }), campaign);
      const steps = [{ do: 'encounter-start', terror: [{ side: 'foes', source: 'wight', value: terror }] }];
      return { from: campaign.state, question: { steps, fight: [...special, ...blows], rounds } };
    });
});

const ASKED = [
  ['party', 'dead'],
  ['party', 'dying'],
  ['party', 'standing'],
  ['foes', 'standing'],
];
const ASK = [
  { field: 'winner' },
  { field: 'rounds' },
  { who: 'Hero', field: 'trauma.nerve' },
  ...ASKED.map(([count, field]) => ({ count, field })),
];
const answersOf = ({ winner, rounds, sides }) => [
  winner,
  rounds,
  sides.party[0].trauma.nerve,
  ...ASKED.map(([side, field]) => sides[side].filter((status) => fieldOf(status, field)).length),
];

test('random fights, with terror, nerve, Shock and bleeding, agree with real play', () => {
  const seen = { played: 0, fled: 0, bledOut: 0, dying: 0 };
  fc.assert(
    fc.property(anyFight, ({ from, question }) => {
      const script = scriptOf({ ...question, ask: ASK });
      let exact: ReturnType<typeof ask>;
      let runs: ReturnType<typeof fightByPlay>;
      try {
        exact = ask(script, builtIn, { from });
        runs = fightByPlay(question, from, builtIn);
      } catch (error) {
        // Nobody may ever need the healing.
        if (error instanceof TooLong || (error instanceof Refusal && error.path.join() === 'fight,0')) return;
        throw error;
      }
      const sampled = ask(script, builtIn, { from, simulate: RUNS, faces: seededFaces(seen.played++) });
      exact.answers.forEach(({ values }, index) => {
        expect(values.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
        for (const { value, chance } of values) {
          const played = runs.filter((run) => answersOf(run)[index] === value);
          expect(chance).toBeCloseTo(
            played.reduce((sum, run) => sum + run.chance, 0),
            12,
          );
          const share = sampled.answers[index].values.find((each) => each.value === value)?.chance ?? 0;
          expect(Math.abs(share - chance)).toBeLessThan(5 * Math.sqrt((chance * (1 - chance) + 1e-3) / RUNS));
        }
      });
      const happens = (test) => Number(runs.some(({ sides }) => sides.party.some(test)));
      seen.fled += happens(({ trauma }) => trauma.nerve === 'fleeing');
      seen.dying += happens((status) => fieldOf(status, 'dying'));
      seen.bledOut += Number(
        from.characters[0].sheets.dcc?.level > 0 && runs.some(({ sides }) => sides.party[0].dead),
      );
    }),
    { numRuns: CASES, seed: 14 },
  );
  expect(seen.played).toBeGreaterThan(CASES / 2);
  expect(Math.min(seen.fled, seen.dying, seen.bledOut)).toBeGreaterThan(0);
}, 600_000);
