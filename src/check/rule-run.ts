import type { Dice } from '../dice/dice.ts';
import { parseAmount, rollAmount } from '../dice/notation.ts';
import { type Data, deepCopy, same } from '../engine/data.ts';
import type { Context, Rule, Rulebook } from '../engine/rulebook/definition.ts';
import { guardedDice, requireFinished } from '../engine/rulebook/guard.ts';
import type { Values } from '../language/message.ts';
import { Branches } from '../odds/explore/branches.ts';
import { TooLarge } from '../odds/limits.ts';
import { Looping } from './loops.ts';
import { FAULTS } from './messages.ts';

const MOST_DICE_CALLS = 5000;

/** All that a rule is given, but its dice. */
export interface RuleInput extends Context {
  readonly sheet: Data;
  readonly kept: unknown;
  readonly input: Data;
}

/** A question to the dice, and its answer. */
interface DiceCall {
  readonly asked: string;
  readonly answer: number | boolean;
  readonly purpose: string;
  /** Faces that would give this answer at the table. */
  readonly faces: readonly number[];
}

/** One run of a rule. */
export interface RuleRun {
  readonly sheet: Data;
  readonly diceCalls: readonly DiceCall[];
  readonly said: readonly [id: string, values: Values][];
  readonly events: readonly [event: string, values: Values][];
  readonly returned?: unknown;
  readonly failure?: { readonly error: unknown };
}

/** One way that the dice can fall for a rule. */
export type Branch = RuleRun & { readonly chance: number };

/** Which of `say` and `emit` the rule is given. */
export type Callbacks = 'both' | 'emit' | 'neither';

export function runRule(
  book: Rulebook,
  rule: Rule<Data>,
  given: RuleInput,
  dice: Dice,
  callbacks: Callbacks,
): RuleRun {
  const run = { sheet: given.sheet, diceCalls: [], said: [], events: [] };
  const into =
    (list: [string, Values][]) =>
    (id: string, values: Values = {}): void =>
      void list.push([id, values]);
  const { settings, self, kept, input } = given;
  const say = callbacks === 'both' ? into(run.said) : undefined;
  const emit = callbacks === 'neither' ? undefined : into(run.events);
  try {
    run.sheet = (book.copy ?? deepCopy)(given.sheet);
    const play = { dice: guardedDice(recording(dice, run.diceCalls)), settings, self, kept, say, emit };
    const returned: unknown = rule(run.sheet, play, input);
    requireFinished(returned);
    return { ...run, returned };
  } catch (error) {
    if (error instanceof TooLarge || error instanceof Looping) throw error;
    return { ...run, failure: { error } };
  }
}

function recording(dice: Dice, diceCalls: DiceCall[]): Dice {
  const record = (call: DiceCall): void => {
    if (diceCalls.push(call) === MOST_DICE_CALLS)
      throw new Looping(FAULTS.rollsOn, { most: MOST_DICE_CALLS });
  };
  return {
    amount(notation, purpose) {
      return rollAmount(parseAmount(notation), this, purpose);
    },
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

/** Dice that answer as they did in an earlier run. */
export function sameDice({ diceCalls }: Pick<RuleRun, 'diceCalls'>): Dice {
  let next = 0;
  const answer = <T>(): T => {
    const call = diceCalls[next++];
    if (!call) throw new RangeError('more dice than before');
    return call.answer as T;
  };
  return { roll: answer, check: answer, total: answer, amount: answer };
}

export function askedIn({ diceCalls }: RuleRun): string {
  return diceCalls.map(({ asked }) => asked).join();
}

export function alike(a: RuleRun, b: RuleRun): boolean {
  return !a.failure === !b.failure && askedIn(a) === askedIn(b) && same(a.sheet, b.sheet);
}

/** The first `most` ways that the dice can fall for `run`, and whether that is all of them. */
export function branchesOf(
  run: (dice: Dice) => RuleRun,
  most: number,
): { runs: Branch[]; complete: boolean } {
  const dice = new Branches();
  const runs: Branch[] = [];
  try {
    do {
      if (runs.length === most) return { runs, complete: false };
      runs.push({ ...run(dice), chance: dice.chance });
    } while (dice.next());
    return { runs, complete: true };
  } catch (error) {
    // Exploding dice have no last branch.
    if (error instanceof TooLarge) return { runs, complete: false };
    throw error;
  }
}
