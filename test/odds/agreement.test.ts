import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryLedger } from '../../src/campaign/memory.ts';
import { valueAt } from '../../src/engine/data.ts';
import { ask, builtIn, Campaign, DieNeeded, Refusal, scriptOf, seededFaces } from '../../src/index.ts';
import { everyFace } from './by-play.ts';
import { answerable, anyQuestion } from './questions.ts';

const at = (state) => new Campaign(builtIn, new MemoryLedger({ seq: 0, lastId: 3, state }));
const read = (statuses, { who, field }) => valueAt(statuses[who], field.split('.'));
const holds = (statuses, { is, atLeast = -Infinity, atMost = Infinity, ...subject }) => {
  const value = read(statuses, subject);
  return is === undefined ? value >= atLeast && value <= atMost : value === is;
};

class TooManyFaces extends Error {}

function byPlay({ steps, repeat }, from) {
  let left = 600;
  /** A step that is refused is passed over, as it is in a question. */
  const take = (step) => (state, dice) => {
    if (left-- < 0) throw new TooManyFaces();
    try {
      return at(state).preview(step, { dice }).state;
    } catch (error) {
      if (error instanceof Refusal && !(error instanceof DieNeeded)) return state;
      throw error;
    }
  };
  const playAll = (runs, list) => list.reduce((now, step) => everyFace(now, take(step)), runs);
  const over = [];
  let runs = playAll([{ state: from, chance: 1 }], steps);
  for (let round = 0; runs.length > 0; round++) {
    const judged = runs.map((run) => {
      const statuses = at(run.state).status();
      return { ...run, statuses, round, until: repeat.until.findIndex((each) => holds(statuses, each)) };
    });
    const ends = ({ until }) => until >= 0 || round === repeat.rounds;
    over.push(...judged.filter(ends));
    runs = playAll(
      judged.filter((run) => !ends(run)),
      repeat.steps,
    );
  }
  return over;
}

const chanceOf = (runs, test) => runs.reduce((sum, run) => sum + (test(run) ? run.chance : 0), 0);

test('exact answers equal real play down every face, and their branches total 1', () => {
  let uncertain = 0;
  fc.assert(
    fc.property(anyQuestion, (generated) => {
      const { question, odds } = answerable(generated.question, generated.from);
      for (const { values } of odds.answers) expect(chanceOf(values, () => true)).toBeCloseTo(1, 12);

      let runs: ReturnType<typeof byPlay>;
      try {
        runs = byPlay(question, generated.from);
      } catch (error) {
        if (error instanceof TooManyFaces) return;
        throw error;
      }
      if (runs.length > 1) uncertain++;
      for (const answer of odds.answers) {
        for (const { value, chance } of answer.values) {
          expect(chance).toBeCloseTo(
            chanceOf(runs, ({ statuses }) => read(statuses, answer) === value),
            12,
          );
        }
      }
      odds.endings.forEach(({ chance }, index) => {
        expect(chance).toBeCloseTo(
          chanceOf(runs, ({ until }) => until === index),
          12,
        );
      });
      odds.rounds.endedBy.forEach((chance, n) => {
        expect(chance).toBeCloseTo(
          chanceOf(runs, ({ round }) => round <= n),
          12,
        );
      });
      expect(odds.cutOff).toBeCloseTo(
        chanceOf(runs, ({ until }) => until < 0),
        12,
      );
      expect(odds.rounds.mean).toBeCloseTo(
        runs.reduce((sum, { round, chance }) => sum + round * chance, 0),
        11,
      );
    }),
    { seed: 4, numRuns: 300 },
  );
  expect(uncertain).toBeGreaterThan(40);
});

test('exact answers agree with simulated play', () => {
  const RUNS = 600;
  fc.assert(
    fc.property(anyQuestion, fc.nat(), ({ from, ...generated }, seed) => {
      const { question, odds } = answerable(generated.question, from);
      fc.pre(odds.answers.some(({ values }) => values.length > 1));
      const sampled = ask(scriptOf(question), builtIn, { from, simulate: RUNS, faces: seededFaces(seed) });
      odds.answers.forEach(({ values }, index) => {
        const seen = sampled.answers[index].values;
        expect(values.map(({ value }) => value)).toEqual(
          expect.arrayContaining(seen.map(({ value }) => value)),
        );
        for (const { value, chance } of values) {
          const share = seen.find((each) => each.value === value)?.chance ?? 0;
          // Five standard deviations, and a few runs more for values too rare for a bell curve.
          expect(Math.abs(share - chance)).toBeLessThan(
            5 * Math.sqrt((chance * Math.abs(1 - chance)) / RUNS) + 4 / RUNS,
          );
        }
      });
    }),
    { seed: 11, numRuns: 40 },
  );
});
