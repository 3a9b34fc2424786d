import * as z from 'zod';
import type { Scalar } from '../engine/rulebook/definition.ts';
import { whole } from '../engine/schema/fields.ts';
import { read } from '../engine/schema/read.ts';
import { comparable, readSubject } from '../engine/state/comparison.ts';
import { choose } from '../language/loose.ts';
import { Refusal, within } from '../language/refusal.ts';
import { REFUSALS } from './messages.ts';
import type { Aimed, Interval, Odds } from './odds.ts';
import { readChance } from './question/steps.ts';
import type { Question } from './question/types.ts';
import { wilson } from './simulate/intervals.ts';

/** Exact chances that are this close are the same chance. */
const SAME = 1e-9;

const aimSchema = z.object({
  ask: whole(1, 1000).default(1),
  is: z.unknown().optional(),
  atLeast: z.number().optional(),
  atMost: z.number().optional(),
  chance: z.unknown().nonoptional(),
});

/** The chance that is wanted, and the values of one `ask` that count towards it. */
export type Aim = Omit<Aimed, 'chances' | 'closest' | 'alike'>;

/** Any variant of the question can tell what its `ask` can be. */
export function readAim(written: unknown, question: Question): Aim {
  const { is, chance, ...aim } = read(aimSchema, written, 'aim');
  const measure = question.ask[aim.ask - 1];
  if (!measure) throw new Refusal(REFUSALS.noSuchAsk, { ask: aim.ask }, ['ask']);
  const {
    subjects: [subject],
    fold,
    sides,
  } = measure;
  const { state, rules } = question;
  const sample = fold ? fold.result(0) : subject ? readSubject(subject, state, rules.rulebooks) : 0;
  const bounded = aim.atLeast !== undefined || aim.atMost !== undefined;
  const numeric = typeof sample === 'number' || (sample === null && !fold);
  if (bounded ? is !== undefined || !numeric : is === undefined && typeof sample !== 'boolean')
    throw new Refusal(REFUSALS.aimedAt, { numeric });
  if (bounded) return { ...aim, chance: readChance(chance) };

  const wanted = within(['is'], (): Scalar => {
    if (is === undefined) return true;
    if (subject && !fold) return comparable(is, subject.field, sample);
    if (!sides) return read<Scalar>(numeric ? z.number() : z.boolean(), is, 'is');
    return is === null ? is : choose(String(is), sides, REFUSALS.notAWinner);
  });
  return { ...aim, is: wanted, chance: readChance(chance) };
}

/** Each variant's chance, the closest, and any that cannot be told from it. */
export function aimAt(aim: Aim, variants: readonly Odds[]): Aimed {
  const { is, atLeast = -Infinity, atMost = Infinity } = aim;
  const counts = (value: Scalar): boolean =>
    is === undefined ? typeof value === 'number' && value >= atLeast && value <= atMost : value === is;
  const chances = variants.map(({ answers, simulated, unfinished }) => {
    const values = answers[aim.ask - 1]?.values.filter(({ value }) => counts(value)) ?? [];
    const chance = Math.min(
      1,
      values.reduce((sum, each) => sum + each.chance, 0),
    );
    return { chance, ...(simulated && { interval: wilson(chance, simulated.runs, unfinished) }) };
  });
  const misses = chances.map(({ chance }) => Math.abs(chance - aim.chance));
  const least = Math.min(...misses);
  const closest = misses.findIndex((miss) => miss <= least + SAME);

  // A candidate is ruled out only if, at its best, it misses by more than the closest does at its worst.
  const ranges = chances.map(({ chance, interval }): Interval => interval ?? [chance, chance]);
  const worst = Math.max(...(ranges[closest] ?? []).map((end) => Math.abs(end - aim.chance)));
  const alike = ranges.flatMap(([low, high], index) =>
    index !== closest && Math.max(low - aim.chance, aim.chance - high) <= worst + SAME ? index : [],
  );
  return { ...aim, chances, closest, alike };
}
