import type { Dice } from '../dice/dice.ts';
import { type Data, deepCopy, isRecord, same, valueAt } from '../engine/data.ts';
import type { Rule, Rulebook } from '../engine/rulebook/definition.ts';
import { causeOf, Misuse } from '../engine/rulebook/misuse.ts';
import { requireValidAfter } from '../engine/rulebook/rule-results.ts';
import { isLastRule } from '../engine/rulebook/wrap.ts';
import { type Path, Refusal } from '../language/refusal.ts';
import { differences } from './difference.ts';
import type { Fault, Notebook, Trail } from './finding.ts';
import { ambientFault, errorFault, UNSTEADY } from './function-tester.ts';
import { faultInSaying } from './message-faults.ts';
import { FAULTS } from './messages.ts';
import type { Lookout } from './nondeterminism.ts';
import { type Audience, again, alike, type Case, type Fall, fall } from './rule-run.ts';

const MOST_REMEMBERED = 300;
/** Enough that no short cycle in a counter looks steady. */
const REPEATS = 7;

interface Memory {
  readonly given: Case;
  readonly fall: Fall;
  readonly trail: Trail | undefined;
}

/** Runs one rule on copies, and judges each run. */
export class Trials {
  readonly path: Path;
  readonly rule: Rule<Data>;
  runs = 0;
  readonly #book: Rulebook;
  readonly #lookout: Lookout;
  readonly #memories: Memory[] = [];

  constructor(book: Rulebook, path: Path, lookout: Lookout) {
    this.#book = book;
    this.#lookout = lookout;
    this.path = path;
    this.rule = valueAt(book, path) as Rule<Data>;
  }

  /** One fall of the dice, and its faults. A fault that is not in a message spoils the fall. */
  run(given: Case, dice: Dice, trail: Trail | undefined): Fall & { readonly faults: readonly Fault[] } {
    const lent = deepCopy(given);
    this.#lookout.seen = undefined;
    const first = this.#fall(lent, dice, 'both');
    const fault = this.#changed(given, lent) ?? this.#wavers(lent, first) ?? this.#unsound(first);
    const seen = this.#lookout.seen;
    if (seen || fault) return { ...first, faults: [seen ? ambientFault(seen) : (fault as Fault)] };
    if (this.#memories.length < MOST_REMEMBERED) this.#memories.push({ given, fall: first, trail });
    return { ...first, faults: this.#misspoken(first) };
  }

  /** Plays what it remembers again, on a rulebook that has had another past. */
  recall(book: Rulebook, notebook: Notebook): void {
    const rule = valueAt(book, this.path) as Rule<Data>;
    const changed = this.#memories.findLast(
      (memory) => !alike(memory.fall, fall(book, rule, deepCopy(memory.given), again(memory.fall), 'both')),
    );
    if (changed) notebook.note(this.path, UNSTEADY, changed.trail);
  }

  #fall(lent: Case, dice: Dice, audience: Audience): Fall {
    this.runs++;
    return fall(this.#book, this.rule, lent, dice, audience);
  }

  #changed(given: Case, lent: Case): Fault | undefined {
    const [{ path } = { path: '' }] = differences(given, lent);
    if (!path) return undefined;
    return path.startsWith('sheet.')
      ? { kind: 'input', message: FAULTS.shared, values: { what: path.slice('sheet.'.length) } }
      : { kind: 'input', message: FAULTS.changes, values: { what: path } };
  }

  #wavers(lent: Case, first: Fall): Fault | undefined {
    const rerun = (audience: Audience): Fall => this.#fall(lent, again(first), audience);
    const [linked, quiet] = [rerun('emit'), rerun('neither')];
    if (alike(first, linked) && alike(first, quiet) && same(first.events, linked.events)) return undefined;
    const steady = Object.entries({ both: first, emit: linked, neither: quiet }).every(
      ([audience, earlier]) =>
        Array.from({ length: REPEATS }, () => rerun(audience as Audience)).every(
          (later) => alike(earlier, later) && same(earlier.events, later.events),
        ),
    );
    // A sheet that holds NaN is unlike itself.
    return steady ? { kind: 'listener', message: FAULTS.listener } : (this.#unsound(first) ?? UNSTEADY);
  }

  #unsound({ failure, returned, sheet }: Fall): Fault | undefined {
    if (failure) {
      const { error } = failure;
      if (!(error instanceof Refusal) || error instanceof Misuse) return errorFault(error);
      return { kind: 'error', message: FAULTS.refusesLate, values: { cause: causeOf(error) } };
    }
    if (
      isRecord(returned) &&
      !same(returned, sheet) &&
      Object.keys(sheet).every((field) => field in returned)
    )
      return { kind: 'sheet', message: FAULTS.returned };
    if (!isLastRule(this.#book, this.path)) return undefined;
    try {
      requireValidAfter(this.path, sheet, this.#book);
      return undefined;
    } catch (error) {
      return { kind: 'sheet', message: FAULTS.plain, values: { cause: causeOf(error) } };
    }
  }

  #misspoken({ said, casts }: Fall): Fault[] {
    const latest = casts.length > 0 && { face: 1, sides: 6 };
    return [
      ...said.map(([id, values]) => faultInSaying(this.#book, id, { ...latest, ...values })),
      ...casts.map(({ purpose }) => faultInSaying(this.#book, purpose, { target: 1, sides: 6 })),
    ].filter((fault) => fault !== undefined);
  }
}
