import type { Dice } from '../dice/dice.ts';
import { type Data, deepCopy, same } from '../engine/data.ts';
import { CHOICE_FAULTS } from '../engine/messages/choices.ts';
import { requireOptions } from '../engine/play/choices.ts';
import { type Choose, type Offered, type Option, optionsOf } from '../engine/rulebook/choice.ts';
import type { Context, Play, Rule, Rulebook } from '../engine/rulebook/definition.ts';
import { requireFinished } from '../engine/rulebook/guard.ts';
import { guardedDice } from '../engine/rulebook/guarded-dice.ts';
import { Misuse } from '../engine/rulebook/misuse.ts';
import type { Values } from '../language/message.ts';
import { Branches } from '../odds/explore/branches.ts';
import { TooLarge } from '../odds/limits.ts';
import { type DiceCall, recording, sameDice } from './dice-calls.ts';
import { messageOf } from './faults.ts';
import { Looping } from './loops.ts';
import { FAULTS } from './messages.ts';

const MOST_CHOICES = 1000;

/** All that a rule is given, but its dice and its answers. */
export interface RuleInput extends Context {
  readonly sheet: Data;
  readonly kept: unknown;
  readonly input: Data;
}

/** What decides which way a rule goes. */
export interface RuleSupplies {
  readonly dice: Dice;
  choose(name: string, offered: Offered): Option;
}

export interface MadeChoice {
  readonly name: string;
  readonly offered: Offered;
  readonly answer: Option;
}

/** One run of a rule. */
export interface RuleRun {
  readonly sheet: Data;
  readonly diceCalls: readonly DiceCall[];
  readonly choices: readonly MadeChoice[];
  readonly said: readonly [id: string, values: Values][];
  readonly events: readonly [event: string, values: Values][];
  /** The values of each call to `affect`. */
  readonly effects: readonly Parameters<Play['affect'] & {}>[0][];
  readonly returned?: unknown;
  readonly failure?: { readonly error: unknown };
}

/** One way that a rule can go, and the chance of its dice. */
export type Branch = RuleRun & { readonly chance: number };

/** Which of `say` and `emit` the rule is given. */
export type Callbacks = 'both' | 'emit' | 'neither';

export function runRule(
  book: Rulebook,
  rule: Rule<Data>,
  given: RuleInput,
  supplies: RuleSupplies,
  callbacks: Callbacks,
): RuleRun {
  const effects: RuleRun['effects'][number][] = [];
  const run = { sheet: given.sheet, diceCalls: [], choices: [], said: [], events: [], effects };
  const into =
    (list: [string, Values][]) =>
    (id: string, values: Values = {}): void =>
      void list.push([id, values]);
  const { settings, self, kept, input } = given;
  const play: Play = {
    settings,
    self,
    kept,
    dice: guardedDice(recording(supplies.dice, run.diceCalls)),
    choose: choosing(book, supplies, run.choices),
    say: callbacks === 'both' ? into(run.said) : undefined,
    emit: callbacks === 'neither' ? undefined : into(run.events),
    affect: (values = {}) => void effects.push({ ...values }),
  };
  try {
    run.sheet = (book.copy ?? deepCopy)(given.sheet);
    const returned: unknown = rule(run.sheet, play, input);
    requireFinished(returned);
    return { ...run, returned };
  } catch (error) {
    if (error instanceof TooLarge || error instanceof Looping) throw error;
    return { ...run, failure: { error } };
  }
}

function choosing(book: Rulebook, { choose }: RuleSupplies, choices: MadeChoice[]): Choose {
  return ((name: string, offered: Offered): Option => {
    requireOptions(name, offered);
    if (!messageOf(book, `choice.${name}`)) throw new Misuse(CHOICE_FAULTS.unworded, { name });
    const answer = choose(name, offered);
    if (choices.push({ name, offered, answer }) === MOST_CHOICES)
      throw new Looping(FAULTS.asksOn, { most: MOST_CHOICES });
    return answer;
  }) as Choose;
}

/** The dice and the answers of an earlier run. */
export function sameAs(run: RuleRun): RuleSupplies {
  let next = 0;
  return {
    dice: sameDice(run.diceCalls),
    choose: (_, offered) => run.choices[next++]?.answer ?? offered.default,
  };
}

export function askedIn({ diceCalls, choices }: RuleRun): string {
  const offers = choices.map(({ name, offered }) => [name, offered.default, ...optionsOf(offered)]);
  return [...diceCalls.map(({ asked }) => asked), ...offers].join();
}

export function alike(a: RuleRun, b: RuleRun): boolean {
  if (!a.failure !== !b.failure || askedIn(a) !== askedIn(b)) return false;
  return same(a.sheet, b.sheet) && same(a.effects, b.effects);
}

/** The first `most` ways that the dice can fall and the choices be answered for `run`, and whether that is all of them. */
export function branchesOf(
  run: (supplies: RuleSupplies) => RuleRun,
  most: number,
): { runs: Branch[]; complete: boolean } {
  const dice = new Branches();
  const choose: RuleSupplies['choose'] = (_, offered) => {
    // The default comes first, since a rule may ask again for as long as it gets another answer.
    const options = [offered.default, ...optionsOf(offered).filter((each) => each !== offered.default)];
    return options[dice.choose(options.length)] as Option;
  };
  const runs: Branch[] = [];
  try {
    do {
      if (runs.length === most) return { runs, complete: false };
      runs.push({ ...run({ dice, choose }), chance: dice.chance });
    } while (dice.next());
    return { runs, complete: true };
  } catch (error) {
    // A rule that rolls again by itself has no last branch.
    if (error instanceof TooLarge) return { runs, complete: false };
    throw error;
  }
}
