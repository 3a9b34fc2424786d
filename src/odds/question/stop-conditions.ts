import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Subject } from '../../engine/state/comparison.ts';
import { type Condition, either, type Measure } from '../../engine/state/measures.ts';
import type { Question } from './types.ts';

/** What ends a run, where it is not the index of an ending: a limit on rounds or the lack of a repeat; or nothing yet. */
export const NO_UNTIL = -1;
export const GOES_ON = -2;

export interface StateReader<State> {
  read(state: State): Scalar;
}

/** A subject with no reader is someone whom the state does not hold. */
export type ReaderOf<State> = (subject: Subject) => StateReader<State> | undefined;

/** Reads a measure. For several subjects it gives the total of those who are held, and not yet the fold's result. */
function totalReader<State>(
  { subjects, fold }: Measure,
  readerOf: ReaderOf<State>,
): StateReader<State> | undefined {
  const readers = subjects.map(readerOf);
  if (!fold || !readers.some(Boolean)) return readers[0];
  return {
    read(state) {
      let total = 0;
      for (let nth = 0; nth < readers.length; nth++) {
        const reader = readers[nth];
        if (reader) total = fold.add(total, fold.part(reader.read(state), nth));
      }
      return total;
    },
  };
}

/** Whether one member is enough to meet it, whatever the rest are. Then the members need not be followed together. */
export function metByAnyone({ fold, holds, sides }: Condition): boolean {
  return fold?.add === either && !sides && holds(fold.result(1));
}

/** A condition as it reads states. It is never met if that would take someone whom they do not hold. */
export class StateTest<State> {
  private readonly reader: StateReader<State> | undefined;
  private readonly holds: (value: Scalar) => boolean;

  constructor(condition: Condition, readerOf: ReaderOf<State>) {
    const { subjects, fold, holds } = condition;
    const readable = !fold || metByAnyone(condition) || subjects.every(readerOf);
    this.reader = readable ? totalReader(condition, readerOf) : undefined;
    this.holds = fold ? (total) => holds(fold.result(total as number)) : holds;
  }

  isMet(state: State): boolean {
    return this.reader !== undefined && this.holds(this.reader.read(state));
  }
}

/** A question's `until`, `count` and `ask`, as they read the states between rounds. */
export class StopConditions<State> {
  private readonly until: readonly StateTest<State>[];
  private readonly count: readonly StateTest<State>[];
  private readonly asked: readonly (StateReader<State> | undefined)[];
  private readonly otherwise: number;

  constructor(question: Question, readerOf: ReaderOf<State>) {
    this.until = question.until.map((each) => new StateTest(each, readerOf));
    this.count = question.count.map((each) => new StateTest(each, readerOf));
    this.asked = question.ask.map((each) => totalReader(each, readerOf));
    this.otherwise = question.firstOfRound === question.steps.length ? NO_UNTIL : GOES_ON;
  }

  /** The index of the first `until` that holds, if any does. */
  ending(state: State): number {
    const { until } = this;
    for (let index = 0; index < until.length; index++)
      if ((until[index] as StateTest<State>).isMet(state)) return index;
    return this.otherwise;
  }

  /** A bit for each `count` that holds. */
  counts(state: State): number {
    const { count } = this;
    let bits = 0;
    for (let index = 0; index < count.length; index++)
      if ((count[index] as StateTest<State>).isMet(state)) bits |= 1 << index;
    return bits;
  }

  /** The value or the total of each `ask`, or null. They are written over the start of `answers`. */
  answers(state: State, answers: Scalar[] = []): Scalar[] {
    const { asked } = this;
    for (let index = 0; index < asked.length; index++) answers[index] = asked[index]?.read(state) ?? null;
    return answers;
  }
}
