import { type Data, same } from '../engine/data.ts';
import type { Step } from '../engine/plan/step.ts';
import { optionsOf } from '../engine/rulebook/choice.ts';
import { groupsBeyondKey } from '../engine/rulebook/defaults.ts';
import { type Context, type Rule, type Rulebook, SHARED_WORDS } from '../engine/rulebook/definition.ts';
import type { Message, Values } from '../language/message.ts';
import { differenceOf, differences } from './difference.ts';
import type { Fault } from './finding.ts';
import { FAULTS } from './messages.ts';
import {
  askedIn,
  type Branch,
  branchesOf,
  type MadeChoice,
  type RuleInput,
  type RuleRun,
  runRule,
} from './rule-run.ts';

/** How many sheets are kept for one key. */
const MOST_KEPT = 6;
/** How many pairs that differ in the same fields count as novel. */
const NOVEL = 4;
const MOST_BRANCHES = 1500;
const TOLERANCE = 1e-9;

interface Reached {
  readonly sheet: Data;
  readonly steps: readonly Step[];
}

/**
 * The sheets that campaigns have reached, by key. The odds let any one of them stand for the rest, which is
 * right if every step takes them to the same keys with the same chances. Sheets that are made up would not do:
 * a key may leave out what follows from the rest.
 */
export class KeyEquivalence {
  /** Set when two sheets with one key differ in a way that has seldom been seen. Many steps are worth trying on them. */
  novel = false;
  readonly #book: Rulebook;
  readonly #pairsSeen = new Map<string, number>();
  readonly #byKey = new Map<string, Reached[]>();

  constructor(book: Rulebook) {
    this.#book = book;
  }

  /** Takes in a sheet, and tells what sets it apart from those with its key as it stands. */
  add(sheet: Data, context: Context, steps: readonly Step[]): Fault | undefined {
    const { key, is = {}, status } = this.#book;
    if (!key) return undefined;
    const known = this.#byKey.get(this.#keyOf(sheet)) ?? [];
    if (known.some((other) => same(other.sheet, sheet))) return undefined;
    // The earliest have the shortest scripts, and the latest have drifted furthest.
    this.#byKey.set(this.#keyOf(sheet), [
      ...known.toSpliced(MOST_KEPT / 2, +(known.length === MOST_KEPT)),
      { sheet, steps },
    ]);

    for (const other of known) {
      const fields = fieldsApart(sheet, other.sheet);
      const times = this.#pairsSeen.get(fields) ?? 0;
      this.#pairsSeen.set(fields, times + 1);
      this.novel ||= times < NOVEL;
    }

    const beyondKey = groupsBeyondKey(this.#book).flat();
    const settled = Object.entries(status).filter(([name]) => !beyondKey.includes(name));
    return this.#firstDifference(sheet, (other) => {
      const word = SHARED_WORDS.find((each) => !is[each]?.(sheet) !== !is[each]?.(other));
      if (word) return [FAULTS.words, { word }];
      const [reading] =
        settled.find(([, { read }]) => !same(read(sheet, context), read(other, context))) ?? [];
      return reading === undefined ? undefined : [FAULTS.beyondKey, { reading }];
    });
  }

  compareRefusals(sheet: Data, refuses: (sheet: Data) => unknown): Fault | undefined {
    return this.#firstDifference(sheet, (other) =>
      !refuses(sheet) === !refuses(other) ? undefined : [FAULTS.refusals],
    );
  }

  compareRule(given: RuleInput, rule: Rule<Data>): Fault | undefined {
    const branches = (sheet: Data): ReturnType<typeof branchesOf> =>
      branchesOf(
        (supplies) => runRule(this.#book, rule, { ...given, sheet }, supplies, 'emit'),
        MOST_BRANCHES,
      );
    let ours: ReturnType<typeof branches> | undefined;
    return this.#firstDifference(given.sheet, (other) => {
      ours ??= branches(given.sheet);
      const theirs = branches(other);
      const [a, b] = [ours.runs, theirs.runs];
      // Part of the branches can be compared only with the same part.
      if (!(ours.complete && theirs.complete) && !same(a.map(askedIn), b.map(askedIn))) return undefined;
      if (!this.#equallyLikely(a, b, () => null)) return [FAULTS.futures];
      if (!this.#equallyLikely(a, b, ({ events }) => events)) return [FAULTS.events];
      if (!this.#equallyLikely(a, b, ({ effects }) => effects)) return [FAULTS.effects];

      // A question adds the readings that it names to the key, so each must also keep in step with it.
      const [reading] =
        groupsBeyondKey(this.#book).find((names) => {
          const read = (sheet: Data): unknown =>
            names.map((name) => this.#book.status[name]?.read(sheet, given));
          return (
            same(read(given.sheet), read(other)) && !this.#equallyLikely(a, b, ({ sheet }) => read(sheet))
          );
        }) ?? [];
      return reading === undefined ? undefined : [FAULTS.readingFutures, { reading }];
    });
  }

  /** Under the rule's defaults, and under each policy that gives one choice another answer. */
  #equallyLikely(a: readonly Branch[], b: readonly Branch[], also: (run: RuleRun) => unknown): boolean {
    const made = [...a, ...b].flatMap(({ choices }) => choices);
    const policies = new Map(made.map((choice) => [`${choice.name} ${choice.answer}`, choice]));
    return [undefined, ...policies.values()].every((policy) => {
      const balance = new Map<string, number>();
      const weigh = (run: Branch, sign: number): void => {
        if (!follows(run, policy)) return;
        const end = run.failure ? '' : this.#keyOf(run.sheet) + JSON.stringify(also(run));
        balance.set(end, (balance.get(end) ?? 0) + sign * run.chance);
      };
      for (const run of a) weigh(run, 1);
      for (const run of b) weigh(run, -1);
      return [...balance.values()].every((chance) => Math.abs(chance) < TOLERANCE);
    });
  }

  #firstDifference(sheet: Data, differ: (other: Data) => [Message, Values?] | undefined): Fault | undefined {
    if (!this.#book.key) return undefined;
    for (const other of this.#byKey.get(this.#keyOf(sheet)) ?? []) {
      const [message, values] = (!same(other.sheet, sheet) && differ(other.sheet)) || [];
      if (!message) continue;
      const about = fieldsApart(sheet, other.sheet);
      const difference = differenceOf(sheet, other.sheet);
      return { kind: 'key', about, message, values: { ...values, difference }, otherSteps: other.steps };
    }
    return undefined;
  }

  #keyOf(sheet: Data): string {
    return JSON.stringify(this.#book.key?.(sheet));
  }
}

function follows({ choices }: RuleRun, policy: MadeChoice | undefined): boolean {
  return choices.every(({ name, offered, answer }) => {
    const applies = name === policy?.name && optionsOf(offered).includes(policy.answer);
    return answer === (applies ? policy.answer : offered.default);
  });
}

function fieldsApart(a: Data, b: Data): string {
  return differences(a, b)
    .map(({ path }) => path)
    .join();
}
