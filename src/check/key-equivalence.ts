import { type Data, same } from '../engine/data.ts';
import { type Context, type Rule, type Rulebook, SHARED_WORDS } from '../engine/rulebook/definition.ts';
import type { Message, Values } from '../language/message.ts';
import { differenceOf, differences } from './difference.ts';
import type { Fault, Trail } from './finding.ts';
import { FAULTS } from './messages.ts';
import { askedIn, branchesOf, type Case, type Fall, fall } from './rule-run.ts';

const MOST_TWINS = 6;
/** How many pairs that differ in the same fields count as news. */
const NEWS = 4;
const MOST_BRANCHES = 1500;
const TOLERANCE = 1e-9;

interface Twin {
  readonly sheet: Data;
  readonly trail: Trail | undefined;
}
type Falls = readonly (Fall & { readonly chance: number })[];

/**
 * The sheets that campaigns have reached, by key. The odds let any one of them stand for the rest, which is
 * right if every step takes them to the same keys with the same chances. Sheets that are made up would not do:
 * a key may leave out what follows from the rest.
 */
export class Twins {
  /** Set on meeting twins that differ in a way that has seldom been seen. Many steps are worth trying on them. */
  news = false;
  readonly #book: Rulebook;
  readonly #met = new Map<string, number>();
  readonly #byKey = new Map<string, Twin[]>();

  constructor(book: Rulebook) {
    this.#book = book;
  }

  /** Takes in a sheet, and tells what sets it apart from those with its key as it stands. */
  meet(sheet: Data, context: Context, trail: Trail | undefined): Fault | undefined {
    const { key, is = {}, status, beyondKey } = this.#book;
    if (!key) return undefined;
    const known = this.#byKey.get(this.#keyOf(sheet)) ?? [];
    if (known.some((twin) => same(twin.sheet, sheet))) return undefined;
    // The earliest have the shortest scripts, and the latest have drifted furthest.
    this.#byKey.set(this.#keyOf(sheet), [
      ...known.toSpliced(MOST_TWINS / 2, +(known.length === MOST_TWINS)),
      { sheet, trail },
    ]);

    for (const twin of known) {
      const fields = fieldsApart(sheet, twin.sheet);
      const times = this.#met.get(fields) ?? 0;
      this.#met.set(fields, times + 1);
      this.news ||= times < NEWS;
    }

    const settled = beyondKey ? Object.entries(status).filter(([name]) => !beyondKey.includes(name)) : [];
    return this.#first(sheet, (twin) => {
      const word = SHARED_WORDS.find((each) => !is[each]?.(sheet) !== !is[each]?.(twin));
      if (word) return [FAULTS.words, { word }];
      const [reading] = settled.find(([, { read }]) => read(sheet, context) !== read(twin, context)) ?? [];
      return reading === undefined ? undefined : [FAULTS.beyondKey, { reading }];
    });
  }

  refusedUnlike(sheet: Data, refuses: (sheet: Data) => unknown): Fault | undefined {
    return this.#first(sheet, (twin) => (!refuses(sheet) === !refuses(twin) ? undefined : [FAULTS.refusals]));
  }

  ruledUnlike(given: Case, rule: Rule<Data>): Fault | undefined {
    const branches = (sheet: Data): ReturnType<typeof branchesOf> =>
      branchesOf((dice) => fall(this.#book, rule, { ...given, sheet }, dice, 'emit'), MOST_BRANCHES);
    let ours: ReturnType<typeof branches> | undefined;
    return this.#first(given.sheet, (twin) => {
      ours ??= branches(given.sheet);
      const theirs = branches(twin);
      const [a, b] = [ours.falls, theirs.falls];
      // Part of the branches can be compared only with the same part.
      if (!(ours.whole && theirs.whole) && !same(a.map(askedIn), b.map(askedIn))) return undefined;
      if (!this.#equallyLikely(a, b, () => null)) return [FAULTS.futures];
      if (!this.#equallyLikely(a, b, ({ events }) => events)) return [FAULTS.events];

      // A question adds the readings that it names to the key, so each must also keep in step with it.
      const { status, beyondKey = Object.keys(status) } = this.#book;
      const reading = beyondKey.find((name) => {
        const read = (sheet: Data): unknown => status[name]?.read(sheet, given);
        return read(given.sheet) === read(twin) && !this.#equallyLikely(a, b, ({ sheet }) => read(sheet));
      });
      return reading === undefined ? undefined : [FAULTS.readingFutures, { reading }];
    });
  }

  #equallyLikely(a: Falls, b: Falls, also: (fall: Fall) => unknown): boolean {
    const balance = new Map<string, number>();
    for (const [falls, sign] of [
      [a, 1],
      [b, -1],
    ] as const) {
      for (const each of falls) {
        const end = each.failure ? '' : this.#keyOf(each.sheet) + JSON.stringify(also(each));
        balance.set(end, (balance.get(end) ?? 0) + sign * each.chance);
      }
    }
    return [...balance.values()].every((chance) => Math.abs(chance) < TOLERANCE);
  }

  #first(sheet: Data, differ: (twin: Data) => [Message, Values?] | undefined): Fault | undefined {
    if (!this.#book.key) return undefined;
    for (const twin of this.#byKey.get(this.#keyOf(sheet)) ?? []) {
      const [message, values] = (!same(twin.sheet, sheet) && differ(twin.sheet)) || [];
      if (!message) continue;
      const about = fieldsApart(sheet, twin.sheet);
      const difference = differenceOf(sheet, twin.sheet);
      return { kind: 'key', about, message, values: { ...values, difference }, twin: twin.trail };
    }
    return undefined;
  }

  #keyOf(sheet: Data): string {
    return JSON.stringify(this.#book.key?.(sheet));
  }
}

function fieldsApart(a: Data, b: Data): string {
  return differences(a, b)
    .map(({ path }) => path)
    .join();
}
