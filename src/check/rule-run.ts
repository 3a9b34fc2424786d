import type { Dice } from '../dice/dice.ts';
import { type Data, deepCopy, same } from '../engine/data.ts';
import type { Context, Rule, Rulebook } from '../engine/rulebook/definition.ts';
import { guardedDice, requireFinished } from '../engine/rulebook/rule-results.ts';
import type { Values } from '../language/message.ts';
import { Branches } from '../odds/explore/branches.ts';
import { TooLarge } from '../odds/limits.ts';
import { Looping } from './loops.ts';
import { FAULTS } from './messages.ts';

const MOST_CASTS = 5000;

/** All that a rule is given, but its dice. */
export interface Case extends Context {
  readonly sheet: Data;
  readonly kept: unknown;
  readonly input: Data;
}

/** A question to the dice, and its answer. */
interface Cast {
  readonly asked: string;
  readonly answer: number | boolean;
  readonly purpose: string;
  /** Faces that would give this answer at the table. */
  readonly faces: readonly number[];
}

/** One run of a rule. */
export interface Fall {
  readonly sheet: Data;
  readonly casts: readonly Cast[];
  readonly said: readonly [id: string, values: Values][];
  readonly events: readonly [event: string, values: Values][];
  readonly returned?: unknown;
  readonly failure?: { readonly error: unknown };
}

/** Which of `say` and `emit` the rule is given. */
export type Audience = 'both' | 'emit' | 'neither';

export function fall(book: Rulebook, rule: Rule<Data>, given: Case, dice: Dice, audience: Audience): Fall {
  const run = { sheet: given.sheet, casts: [], said: [], events: [] };
  const heard =
    (list: [string, Values][]) =>
    (id: string, values: Values = {}): void =>
      void list.push([id, values]);
  const { settings, self, kept, input } = given;
  const say = audience === 'both' ? heard(run.said) : undefined;
  const emit = audience === 'neither' ? undefined : heard(run.events);
  try {
    run.sheet = (book.copy ?? deepCopy)(given.sheet);
    const play = { dice: guardedDice(recording(dice, run.casts)), settings, self, kept, say, emit };
    const returned: unknown = rule(run.sheet, play, input);
    requireFinished(returned);
    return { ...run, returned };
  } catch (error) {
    if (error instanceof TooLarge || error instanceof Looping) throw error;
    return { ...run, failure: { error } };
  }
}

function recording(dice: Dice, casts: Cast[]): Dice {
  const record = (cast: Cast): void => {
    if (casts.push(cast) === MOST_CASTS) throw new Looping(FAULTS.rollsOn, { most: MOST_CASTS });
  };
  return {
    roll(sides, purpose) {
      const answer = dice.roll(sides, purpose);
      record({ asked: `d${sides}`, answer, purpose, faces: [answer] });
      return answer;
    },
    check(sides, target, purpose) {
      const answer = dice.check(sides, target, purpose);
      record({ asked: `d${sides}≤${target}`, answer, purpose, faces: [answer ? 1 : sides] });
      return answer;
    },
    total(count, sides, purpose) {
      const answer = dice.total(count, sides, purpose);
      const faces = Array.from({ length: count }, (_, index) => Math.floor((answer + index) / count));
      record({ asked: `${count}d${sides}`, answer, purpose, faces });
      return answer;
    },
  };
}

/** Dice that answer as they did in an earlier fall. */
export function again({ casts }: Pick<Fall, 'casts'>): Dice {
  let next = 0;
  const answer = <T>(): T => {
    const cast = casts[next++];
    if (!cast) throw new RangeError('more dice than before');
    return cast.answer as T;
  };
  return { roll: answer, check: answer, total: answer };
}

export function askedIn({ casts }: Fall): string {
  return casts.map(({ asked }) => asked).join();
}

export function alike(a: Fall, b: Fall): boolean {
  return !a.failure === !b.failure && askedIn(a) === askedIn(b) && same(a.sheet, b.sheet);
}

/** The first `most` ways that the dice can fall for `run`, and whether that is all of them. */
export function branchesOf(
  run: (dice: Dice) => Fall,
  most: number,
): { falls: (Fall & { chance: number })[]; whole: boolean } {
  const dice = new Branches();
  const falls: (Fall & { chance: number })[] = [];
  try {
    do {
      if (falls.length === most) return { falls, whole: false };
      falls.push({ ...run(dice), chance: dice.chance });
    } while (dice.next());
    return { falls, whole: true };
  } catch (error) {
    // Exploding dice have no last branch.
    if (error instanceof TooLarge) return { falls, whole: false };
    throw error;
  }
}
