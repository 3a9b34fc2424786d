import { keepingTheName } from '../engine/plan/step-kind.ts';
import type { Scalar } from '../engine/rulebook/definition.ts';
import type { Measure } from '../engine/state/measures.ts';
import { changedSettings } from '../engine/state/settings.ts';
import type { CharacterId } from '../engine/state/state.ts';
import { format, translated } from '../language/message.ts';
import { type Path, type Reason, Refusal } from '../language/refusal.ts';
import type { Answer, Odds, Rounds, Skipped } from './odds.ts';
import { FIGHTS_OWN, type Question } from './question/types.ts';
import { FIRST_COUNT, ROUNDS, VISITS } from './solve/flow.ts';

/** The list of rounds stops here, or once this share of the runs that end have ended. */
export const MOST_LISTED = 1000;
export const LISTED_SHARE = 0.99;
/** The same, where the rounds are what is asked. */
export const ASKED_SHARE = 1 - 1e-10;
/** Sums of chances miss an exact half by a rounding error. */
const SLACK = 1e-12;

/** Adds up how runs end, whichever method finds them, and writes the answer. */
export class Tally {
  endless = 0;
  /** The chance of ending in each round. It may stop before all runs have. */
  readonly byRound: number[] = [];
  readonly asksRounds: boolean;
  readonly #question: Question;
  readonly #ways: readonly Measure['about'][];
  readonly #values: Map<Scalar, number>[];
  /** A flow's columns for each way to end, and last for runs that ended otherwise. */
  readonly #endings: Float64Array[];
  readonly #skips = new Map<Path, { times: number; reason: Reason }>();

  constructor(question: Question) {
    this.#question = question;
    this.#values = question.ask.map(() => new Map());
    this.asksRounds = question.ask.some(({ subjects }) => subjects.length === 0);
    const defeats = (question.fight?.sides ?? []).map(({ name }) => ({
      who: name,
      field: 'standing',
      asked: { not: { any: [name], field: 'standing' } },
    }));
    this.#ways = [...question.until.map(({ about }) => about), ...defeats];
    this.#endings = [...this.#ways, undefined].map(
      () => new Float64Array(FIRST_COUNT + question.count.length),
    );
  }

  /** For an `ask` about several, `value` is their total. */
  addValue(ask: number, value: Scalar, chance: number): void {
    const values = this.#values[ask];
    if (chance > 0) values?.set(value, (values.get(value) ?? 0) + chance);
  }

  /** `until` is `NO_UNTIL` for a run that was cut off, or that had no repeat. */
  addEnding(until: number, columns: ArrayLike<number>, at = 0): void {
    const sums = this.#endings.at(until) as Float64Array;
    for (let column = 0; column < sums.length; column++)
      (sums[column] as number) += columns[at + column] as number;
  }

  /** Groups that share a step each see all of its skips, so the most that any saw is the figure. */
  noteSkips(path: Path, times: number, reason: Reason): void {
    // A fight cannot go on without its own steps, so one of those is never just skipped.
    if (path === FIGHTS_OWN) throw neverTaken(path, reason);
    if (times >= (this.#skips.get(path)?.times ?? 0)) this.#skips.set(path, { times, reason });
  }

  /** For a tally of whole runs: turns every count into a share of them. */
  divideBy(runs: number): void {
    this.endless /= runs;
    for (const values of this.#values) for (const [value, count] of values) values.set(value, count / runs);
    for (const sums of [this.byRound, ...this.#endings]) {
      for (let index = 0; index < sums.length; index++) sums[index] = (sums[index] ?? 0) / runs;
    }
  }

  /** The chance that a run ends at all. */
  get ended(): number {
    return this.#endings.reduce((sum, columns) => sum + (columns[VISITS] as number), 0);
  }

  /** `concerned` are the characters on whom the answer depends. */
  odds(concerned: readonly CharacterId[]): Odds {
    const { ask, steps, firstOfRound, named, rules, state } = this.#question;
    const used = rules.configurables.filter(
      ({ name }) => !rules.rulebook(name) || state.characters.some(({ sheets }) => sheets[name]),
    );
    const settings = changedSettings(used, state.scene);
    const standIns = this.#question.standIns.behind(concerned, named);
    const mean = (sums: Float64Array, column: number): number | null =>
      sums[VISITS] ? (sums[column] as number) / sums[VISITS] : null;
    const [rounds, unused] = [this.#rounds(), this.#question.fight?.unused];
    return {
      answers: ask.map((measure, index) =>
        measure.subjects.length === 0
          ? this.#roundsAnswer(measure, rounds)
          : answerOf(measure, this.#values[index] ?? new Map()),
      ),
      rounds,
      endings: this.#ways.map((about, index) => {
        const sums = this.#endings[index] as Float64Array;
        const counts = this.#question.count.map((_, count) => mean(sums, FIRST_COUNT + count));
        return {
          ...about,
          chance: sums[VISITS] as number,
          rounds: mean(sums, ROUNDS),
          counts,
        };
      }),
      endless: this.endless,
      cutOff: firstOfRound < steps.length ? (this.#endings.at(-1)?.[VISITS] as number) : 0,
      skipped: [...new Map(steps.map((step) => [step.path, step])).values()].flatMap((step): Skipped[] => {
        const skip = this.#skips.get(step.path);
        if (!skip) return [];
        const reason = translated((language) => format(skip.reason.message, language, skip.reason.values));
        const where = step.path[0] as Skipped['in'];
        // A report is worded away from the campaign, where the short name may be another rulebook's.
        const [first] = keepingTheName(
          [...rules.steps.values()].filter(({ name }) => name === step.kind.name),
        );
        const name = first?.id === step.kind.id ? step.written.do : step.kind.id;
        return [{ in: where, step: Number(step.path.at(-1)) + 1, do: name, times: skip.times, reason }];
      }),
      ...(unused && unused.fighters.length + unused.entries.length > 0 && { unused }),
      ...(Object.keys(settings).length > 0 && { settings }),
      ...(standIns.length > 0 && { standIn: true, standIns }),
    };
  }

  #roundsAnswer(measure: Measure, { mean }: Rounds): Answer {
    const listed = [...this.byRound.slice(0, MOST_LISTED + 1).entries()].filter(([, chance]) => chance > 0);
    return { ...answerOf(measure, new Map(listed)), ...(mean !== null && { mean }) };
  }

  #rounds(): Rounds {
    const { ended } = this;
    if (ended === 0) return { mean: null, median: null, p90: null, endedBy: [] };
    let sum = 0;
    const endedBy = this.byRound.map((chance) => {
      sum += chance;
      return Math.min(1, sum);
    });
    const percentile = (share: number): number | null => {
      const round = endedBy.findIndex((chance) => chance >= (share - SLACK) * ended);
      return round < 0 ? null : round;
    };
    const total = this.#endings.reduce((rounds, columns) => rounds + (columns[ROUNDS] as number), 0);
    return {
      mean: total / ended,
      median: percentile(0.5),
      p90: percentile(0.9),
      endedBy: endedBy.slice(0, MOST_LISTED + 1),
    };
  }
}

function answerOf({ about, fold }: Measure, tallied: ReadonlyMap<Scalar, number>): Answer {
  const chances = new Map<Scalar, number>();
  for (const [total, chance] of tallied) {
    const value = fold ? fold.result(total as number) : total;
    chances.set(value, (chances.get(value) ?? 0) + chance);
  }
  const values = [...chances]
    .map(([value, chance]) => ({ value, chance: Math.min(1, chance) }))
    .sort((a, b) => inOrder(a.value, b.value));
  if (values.length === 0 || values.some(({ value }) => typeof value !== 'number'))
    return { ...about, values };
  const total = values.reduce((sum, { chance }) => sum + chance, 0);
  const weighted = values.reduce((sum, { value, chance }) => sum + Number(value) * chance, 0);
  return { ...about, values, mean: weighted / total };
}

/** Null first, and d8 before d10. */
function inOrder(a: Scalar, b: Scalar): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  const [first = '', second = ''] = [a, b].map((value) =>
    String(value ?? '').replace(/\d+/g, (digits) => digits.padStart(16, '0')),
  );
  return first < second ? -1 : 1;
}

/** A step that no branch lets anyone take is a mistake in the question, as it would be in play. */
export function neverTaken(step: Path, reason: Reason & { readonly path?: Path }): Refusal {
  return new Refusal(reason.message, reason.values, [...step, ...(reason.path ?? [])]);
}
