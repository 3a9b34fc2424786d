import { cached, type Data } from '../../engine/data.ts';
import type { Move } from '../../engine/plan/plan.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Subject } from '../../engine/state/comparison.ts';
import type { Condition } from '../../engine/state/measures.ts';
import type { Scene } from '../../engine/state/state.ts';
import { type StateReader, StateTest, StopConditions } from '../question/stop-conditions.ts';
import type { QuestionStep } from '../question/types.ts';
import { type CharacterStates, type Codes, FLAG_BITS, type InternedCast } from './characters.ts';
import { Effect, type Way } from './effects.ts';
import { InternedMove } from './moves.ts';

/** All that a rule or a reading can see of a scene, and so all that is remembered of them. Whose turn it is, is no part of it. */
export class View {
  readonly stopConditions: StopConditions<Codes>;
  readonly #cast: InternedCast;
  readonly #scene: Scene;
  readonly #readers = new Map<Subject, CodeReader>();
  readonly #tests = new Map<Condition, StateTest<Codes>>();
  readonly #moves = new Map<string, InternedMove>();
  readonly #effects = new Map<string, Effect>();
  readonly #identities = new Map<unknown, number>();

  static keyOf({ settings, encounter }: Scene): string {
    return JSON.stringify([settings, encounter?.kind, encounter?.kept]);
  }

  constructor(cast: InternedCast, scene: Scene) {
    this.#cast = cast;
    this.#scene = scene;
    this.stopConditions = new StopConditions(cast.question, (subject) => this.readerOf(subject));
  }

  readerOf(subject: Subject): CodeReader {
    return cached(this.#readers, subject, () => new CodeReader(this.#cast, subject, this.#scene));
  }

  allHold(conditions: readonly Condition[], codes: Codes): boolean {
    for (const condition of conditions) {
      const test = cached(this.#tests, condition, () => new StateTest(condition, (of) => this.readerOf(of)));
      if (!test.isMet(codes)) return false;
    }
    return true;
  }

  moveOf(move: Move, rolled: Data, step: QuestionStep): InternedMove {
    const parts = move.book ? [move.book, move.rule, move.when, move.unless] : [move];
    const identities = parts.map((part) => cached(this.#identities, part, () => this.#identities.size));
    const key = JSON.stringify([move.who, identities, move.book && move.input, rolled, step.answers]);
    const bound = { move, rolled, step, scene: this.#scene };
    return cached(
      this.#moves,
      key,
      () => new InternedMove(this.#moves.size, this.#cast.statesOf(move.who), bound),
    );
  }

  effectOf(states: CharacterStates, ways: readonly Way[]): Effect {
    const key = ways.map(({ chance, moves }) => [chance, ...moves.map(({ id }) => id)]).join(' ');
    return cached(this.#effects, key, () => new Effect(states, ways));
  }
}

/** One field of one character, read once for each of their states. */
class CodeReader implements StateReader<Codes> {
  private readonly who: number;
  private readonly values: (Scalar | undefined)[] = [];
  private readonly take: (code: number) => Scalar;

  constructor(cast: InternedCast, subject: Subject, scene: Scene) {
    const { standIns, rules } = cast.question;
    const states = cast.statesOf(subject.who);
    this.who = states.place;
    this.take = (code) => standIns.read(subject, states.characterOf(code), scene, rules.rulebooks);
  }

  read(codes: Codes): Scalar {
    return this.valueAt(codes[this.who] as number);
  }

  valueAt(code: number): Scalar {
    const { values } = this;
    const id = code >> FLAG_BITS;
    // With no holes, the list stays an array.
    while (values.length <= id) values.push(undefined);
    const known = values[id];
    if (known !== undefined) return known;
    values[id] = this.take(code);
    return values[id];
  }
}
