import { nearest, unknownAmong } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { Faults } from './faults.ts';
import { LIMITS } from './limits.ts';
import { FAULTS } from './messages.ts';
import { KEYWORDS } from './syntax.ts';
import { type Formula, readOf, type Type, type Variable } from './values.ts';

/** A reading is compiled when it is first used, so that readings may come in any order. */
type Meaning = Variable | (() => Formula);

/** What all the scopes of one rulebook share. */
class Totals {
  readonly faults = new Faults();
  readonly spent = { statements: 0, allTerms: 0 };
  slots = 0;
}

/** The names that can be used at one place in a rulebook. */
export class Scope {
  readonly #outer: Scope | undefined;
  readonly #totals: Totals;
  readonly #names = new Map<string, Meaning>();

  constructor(outer?: Scope) {
    this.#outer = outer;
    this.#totals = outer ? outer.#totals : new Totals();
  }

  get faults(): Faults {
    return this.#totals.faults;
  }

  spend(what: keyof Totals['spent'], amount: number): void {
    this.#totals.spent[what] += amount;
    if (this.#totals.spent[what] > LIMITS[what])
      this.faults.stop(new Refusal(FAULTS.tooMuch, { what, most: LIMITS[what] }));
  }

  /** For a part that will run so many times. */
  spendTimes<T>(times: number, compile: () => T): T {
    const before = { ...this.#totals.spent };
    const compiled = compile();
    for (const what of ['statements', 'allTerms'] as const)
      this.spend(what, Math.max(0, times - 1) * (this.#totals.spent[what] - before[what]));
    return compiled;
  }

  /** A variable that has no name in any formula yet. */
  variable(name: string, source: Variable['source'], type: Type, more: Partial<Variable> = {}): Variable {
    return { name, source, type, secret: false, slot: this.#totals.slots++, ...more };
  }

  /** Gives a name of the author's its meaning. */
  declare<T extends Meaning>(name: string, meaning: T): T {
    requireName(name);
    if (this.find(name)) throw new Refusal(FAULTS.taken, { name });
    return this.provide(name, meaning);
  }

  /** The same for a name of ours, which has a dot. */
  provide<T extends Meaning>(name: string, meaning: T): T {
    this.#names.set(name, meaning);
    return meaning;
  }

  find(name: string): Meaning | undefined {
    return this.#names.get(name) ?? this.#outer?.find(name);
  }

  read(name: string): Formula {
    const meaning = this.find(name);
    if (!meaning) throw this.unknown(name);
    return typeof meaning === 'function' ? meaning() : readOf(meaning);
  }

  unknown(name: string): Refusal {
    if (/^d\d+$/i.test(name)) return new Refusal(FAULTS.diceInFormula, { typed: name });
    const all = this.#all();
    const meanings = all.map((each) => this.find(each));
    if (meanings.some((each) => typeof each === 'object' && each.type.options?.includes(name)))
      return new Refusal(FAULTS.unquotedWord, { name });
    const own = all.filter((each) => !each.startsWith('self.'));
    return unknownAmong(name, own, FAULTS.unknownName, nearest(name, all));
  }

  #all(): string[] {
    return [...this.#names.keys(), ...(this.#outer ? this.#outer.#all() : [])];
  }
}

export function requireName(name: string): void {
  if (!/^\p{L}[\p{L}\d_]{0,39}$/u.test(name)) throw new Refusal(FAULTS.badName, { name });
  if (KEYWORDS.includes(name.toLowerCase()) || name in Object.prototype)
    throw new Refusal(FAULTS.reserved, { name });
}
