import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Condition, Subject } from '../../engine/state/condition.ts';
import type { CharacterId, Scene } from '../../engine/state/state.ts';
import type { Question, StopCondition } from '../question/question.ts';
import type { Actor, Reader } from './character-codec.ts';

export const GOES_ON = -2;

/** Looks at the states between rounds in one scene. It sees only the characters of its chain. */
export class Umpire {
  private readonly question: Question;
  private readonly until: readonly (Reader | undefined)[];
  private readonly also: readonly (readonly (Reader | undefined)[])[];
  private readonly count: readonly (Reader | undefined)[];
  private readonly asked: readonly (Reader | undefined)[];
  private readonly latest: Scalar[] = [];

  constructor(question: Question, actors: ReadonlyMap<CharacterId, Actor>, scene: Scene) {
    const readers = (subjects: readonly Subject[]): (Reader | undefined)[] =>
      subjects.map((each) => actors.get(each.who)?.reader(each, scene));
    this.question = question;
    this.until = readers(question.until);
    this.also = question.until.map(({ also = [] }) => readers(also));
    this.count = readers(question.count);
    this.asked = readers(question.ask);
  }

  /** The index of the first `until` that holds; else −1 if there is no repeat, or `GOES_ON`. */
  ending(state: Int32Array): number {
    const { until, cues, firstOfRound } = this.question;
    for (let index = 0; index < until.length; index++) {
      const reader = this.until[index];
      if (reader && (until[index] as Condition).holds(reader.read(state)) && this.alsoHolds(index, state))
        return index;
    }
    return firstOfRound === cues.length ? -1 : GOES_ON;
  }

  private alsoHolds(until: number, state: Int32Array): boolean {
    const { also } = this.question.until[until] as StopCondition;
    return !also || also.every(({ holds }, index) => holds(this.also[until]?.[index]?.read(state) ?? null));
  }

  /** A bit for each `count` that holds. */
  counts(state: Int32Array): number {
    const { count } = this.question;
    let bits = 0;
    for (let index = 0; index < count.length; index++) {
      const reader = this.count[index];
      if (reader && (count[index] as Condition).holds(reader.read(state))) bits |= 1 << index;
    }
    return bits;
  }

  /** The value of each `ask`, null for those about someone else, and then `ending`. The list is reused. */
  outcome(state: Int32Array, ending: number): readonly Scalar[] {
    const { asked, latest } = this;
    for (let index = 0; index < asked.length; index++) latest[index] = asked[index]?.read(state) ?? null;
    latest[asked.length] = ending;
    return latest;
  }
}
