import type { Dice } from '../dice/dice.ts';
import { type Data, deepCopy, same } from '../engine/data.ts';
import type { Context, Rule, Rulebook } from '../engine/rulebook/definition.ts';
import { requireFinished } from '../engine/rulebook/guard.ts';
import { guardedDice } from '../engine/rulebook/guarded-dice.ts';
import type { Values } from '../language/message.ts';
import { Branches } from '../odds/explore/branches.ts';
import { TooLarge } from '../odds/limits.ts';
import { type DiceCall, recording } from './dice-calls.ts';
import { Looping } from './loops.ts';

/** All that a rule is given, but its dice. */
export interface RuleInput extends Context {
  readonly sheet: Data;
  readonly kept: unknown;
  readonly input: Data;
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
