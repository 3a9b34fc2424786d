import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Comparison, Subject } from '../../engine/state/comparison.ts';
import type { Question } from './question.ts';

/** What ends a run, where it is not the index of an `until`: a limit on rounds or the lack of a repeat; or nothing yet. */
export const NO_UNTIL = -1;
export const GOES_ON = -2;

export interface StateReader<State> {
  read(state: State): Scalar;
}

/** A condition, and the next of those that must hold with it. */
interface Test<State> extends Pick<Comparison, 'holds'> {
  readonly reader: StateReader<State> | undefined;
  readonly and: Test<State> | undefined;
}

/** A question's `until`, `count` and `ask`, as they read the states between rounds. */
export class StopConditions<State> {
  private readonly until: readonly Test<State>[];
  private readonly count: readonly Test<State>[];
  private readonly asked: readonly (StateReader<State> | undefined)[];
  private readonly otherwise: number;

  /** A subject with no reader is someone whom the state does not hold. No condition about them is met. */
  constructor(question: Question, readerOf: (subject: Subject) => StateReader<State> | undefined) {
    const test = (condition: Comparison, [next, ...rest]: readonly Comparison[] = []): Test<State> => ({
      reader: readerOf(condition),
      holds: condition.holds,
      and: next && test(next, rest),
    });
    this.until = question.until.map((each) => test(each, each.also));
    this.count = question.count.map((each) => test(each));
    this.asked = question.ask.map(readerOf);
    this.otherwise = question.firstOfRound === question.steps.length ? NO_UNTIL : GOES_ON;
  }

  /** The index of the first `until` that holds, if any does. */
  ending(state: State): number {
    const { until } = this;
    for (let index = 0; index < until.length; index++)
      if (isMet(until[index] as Test<State>, state)) return index;
    return this.otherwise;
  }

  /** A bit for each `count` that holds. */
  counts(state: State): number {
    const { count } = this;
    let bits = 0;
    for (let index = 0; index < count.length; index++)
      if (isMet(count[index] as Test<State>, state)) bits |= 1 << index;
    return bits;
  }

  /** The value of each `ask`, or null. They are written over the start of `answers`. */
  answers(state: State, answers: Scalar[] = []): Scalar[] {
    const { asked } = this;
    for (let index = 0; index < asked.length; index++) answers[index] = asked[index]?.read(state) ?? null;
    return answers;
  }
}

function isMet<State>({ reader, holds, and }: Test<State>, state: State): boolean {
  return reader !== undefined && holds(reader.read(state)) && (!and || isMet(and, state));
}
