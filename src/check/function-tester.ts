import { type Data, deepCopy, mapValues } from '../engine/data.ts';
import type { Context, Reading, Rulebook, Say } from '../engine/rulebook/definition.ts';
import { causeOf } from '../engine/rulebook/misuse.ts';
import type { Values } from '../language/message.ts';
import { type Path, Refusal } from '../language/refusal.ts';
import { differenceOf, differences, quoted } from './difference.ts';
import type { Fault, Notebook } from './finding.ts';
import { faultInSaying } from './message-faults.ts';
import { FAULTS } from './messages.ts';
import type { Lookout } from './nondeterminism.ts';

/** Ends a step whose fault has been noted, so that nothing is built on it. */
export class Abandoned extends Refusal {
  constructor() {
    super('');
  }
}

export const UNSTEADY: Fault = { kind: 'chance', message: FAULTS.unsteady };

export function ambientFault(source: string): Fault {
  return { kind: 'chance', message: FAULTS.ambient, values: { source } };
}

export function errorFault(error: unknown): Fault {
  return { kind: 'error', message: FAULTS.throws, values: { cause: causeOf(error) }, error };
}

/** Watches all of a rulebook's code but its rules. None of it may change anything, or answer twice differently. */
export class Observer {
  readonly #book: Rulebook;
  readonly #notebook: Notebook;
  readonly #lookout: Lookout;
  /** Whether the first key was a number. */
  #packed: boolean | undefined;

  constructor(book: Rulebook, notebook: Notebook, lookout: Lookout) {
    this.#book = book;
    this.#notebook = notebook;
    this.#lookout = lookout;
  }

  /** Calls `code` twice, on a copy of what it is lent. Only `mayRefuse` lets a `Refusal` through. */
  call<Lent extends Data, T>(path: Path, lent: Lent, code: (lent: Lent) => T, mayRefuse = false): T {
    const copy = deepCopy(lent);
    let fault: Fault;
    this.#lookout.seen = undefined;
    try {
      const result = code(copy);
      const [changed] = differences(lent, copy);
      const steady = JSON.stringify(result) === JSON.stringify(code(copy));
      if (this.#lookout.seen) fault = ambientFault(this.#lookout.seen);
      else if (changed) fault = { kind: 'input', message: FAULTS.changes, values: { what: changed.path } };
      else if (!steady) fault = UNSTEADY;
      else return result;
    } catch (error) {
      if (mayRefuse && error instanceof Refusal) throw error;
      fault = errorFault(error);
    }
    return this.fail(path, fault);
  }

  fail(path: Path, fault: Fault): never {
    this.#notebook.note(path, fault);
    throw new Abandoned();
  }

  /** Returns whether it can be put into words. */
  hear(path: Path, id: string, values: Values = {}): boolean {
    const fault = faultInSaying(this.#book, id, values);
    if (fault) this.#notebook.note(path, fault);
    return !fault;
  }

  /** What the engine asks of every sheet, at every step. */
  glance(sheet: Data): void {
    const { is = {}, key, copy } = this.#book;
    mapValues(is, (holds, word) => this.call(['is', word], { sheet }, (lent) => holds?.(lent.sheet)));
    if (key) {
      const found = this.call(['key'], { sheet }, (lent) => deepCopy(key(lent.sheet)));
      this.#packed ??= typeof found === 'number';
      if (!(this.#packed ? Number.isSafeInteger(found) : Array.isArray(found)))
        this.fail(['key'], { kind: 'key', message: FAULTS.notAKey, values: { found: quoted(found) } });
    }
    const difference =
      copy &&
      differenceOf(
        sheet,
        this.call(['copy'], { sheet }, (lent) => copy(lent.sheet)),
      );
    if (difference) this.fail(['copy'], { kind: 'sheet', message: FAULTS.badCopy, values: { difference } });
  }

  /** What a card, a status and an export ask of it. */
  read(sheet: Data, context: Context): void {
    const { status, details = {}, effects, setupOf } = this.#book;
    const lent = { sheet, ...context };
    for (const [part, readings] of Object.entries({ status, details })) {
      for (const [name, reading] of Object.entries(readings)) {
        const [value, max] = this.call([part, name], lent, (each) => [
          reading.read(each.sheet, each),
          reading.max?.(each.sheet, each),
        ]);
        const fault = faultInReading(reading, value, max, part === 'status');
        if (fault) this.#notebook.note([part, name], fault);
      }
    }
    if (setupOf) this.call(['setupOf'], lent, (each) => setupOf(each.sheet));
    const said = this.call(['effects'], lent, (each) => {
      const clauses: Parameters<Say>[] = [];
      effects?.(each.sheet, each, (...clause) => clauses.push(clause));
      return clauses;
    });
    for (const [id, values] of said) this.hear(['effects'], id, values);
  }
}

function faultInReading(
  { show, values }: Reading<Data, Data, unknown>,
  value: unknown,
  max: unknown,
  isStatus: boolean,
): Fault | undefined {
  const scalar = value === null || Number.isFinite(value) || ['string', 'boolean'].includes(typeof value);
  const fault = (message: Fault['message'], found = quoted(value)): Fault => ({
    kind: 'reading',
    message,
    values: { found },
  });
  if (isStatus && !scalar) return fault(FAULTS.notScalar);
  if (values && value !== null && !values.includes(value as string)) return fault(FAULTS.unlisted);
  if ((show === 'meter' || show === 'boxes') && !(Number.isFinite(value) && Number.isFinite(max)))
    return fault(FAULTS.notCounted, `${quoted(value)} / ${quoted(max)}`);
  return undefined;
}
