import { type Data, deepCopy, isScalar, mapValues } from '../engine/data.ts';
import type { Context, Reading, Rulebook, Say } from '../engine/rulebook/definition.ts';
import { Misuse } from '../engine/rulebook/misuse.ts';
import type { Values } from '../language/message.ts';
import { type Path, Refusal } from '../language/refusal.ts';
import { differenceOf, differences, quoted } from './difference.ts';
import { callFault, errorFault, faultInSaying, UNSTEADY } from './faults.ts';
import type { Fault, FaultLog } from './finding.ts';
import { FAULTS } from './messages.ts';
import { takeLatestCall } from './nondeterminism.ts';

/** Ends a step whose fault has been noted, so that nothing is built on it. */
export class StepAborted extends Refusal {}

/** Tests all of a rulebook's code but its rules. None of it may change anything, or answer twice differently. */
export class FunctionTester {
  readonly #book: Rulebook;
  readonly #log: FaultLog;
  /** Whether the first key was a number. */
  #packed: boolean | undefined;

  constructor(book: Rulebook, log: FaultLog) {
    this.#book = book;
    this.#log = log;
  }

  /** Calls `code` twice, on a copy of `args`. Only `mayRefuse` lets a `Refusal` through. */
  call<Args extends Data, T>(path: Path, args: Args, code: (args: Args) => T, mayRefuse = false): T {
    const copy = deepCopy(args);
    let fault: Fault | undefined;
    takeLatestCall();
    try {
      const result = code(copy);
      const [changed] = differences(args, copy);
      if (JSON.stringify(result) !== JSON.stringify(code(copy))) fault = UNSTEADY;
      if (changed) fault = { kind: 'input', message: FAULTS.changes, values: { what: changed.path } };
      fault = callFault(takeLatestCall()) ?? fault;
      if (!fault) return result;
    } catch (error) {
      if (mayRefuse && error instanceof Refusal && !(error instanceof Misuse)) throw error;
      fault = errorFault(error);
    }
    return this.#fail(path, fault);
  }

  #fail(path: Path, fault: Fault): never {
    this.#log.note(path, fault);
    throw new StepAborted('');
  }

  /** Returns whether it can be put into words. */
  testMessage(path: Path, id: string, values: Values = {}): boolean {
    const fault = faultInSaying(this.#book, id, values);
    this.#log.note(path, fault);
    return !fault;
  }

  /** What the engine asks of every sheet, at every step. */
  testSheet(sheet: Data): void {
    const { is = {}, key, copy } = this.#book;
    mapValues(is, (holds, word) => this.call(['is', word], { sheet }, (args) => holds?.(args.sheet)));
    if (key) {
      const found = this.call(['key'], { sheet }, (args) => deepCopy(key(args.sheet)));
      this.#packed ??= typeof found === 'number';
      if (!(this.#packed ? Number.isSafeInteger(found) : Array.isArray(found)))
        this.#fail(['key'], { kind: 'key', message: FAULTS.notAKey, values: { found: quoted(found) } });
    }
    if (!copy) return;
    const copied = this.call(['copy'], { sheet }, (args) => copy(args.sheet));
    const difference = differenceOf(sheet, copied);
    if (difference) this.#fail(['copy'], { kind: 'sheet', message: FAULTS.badCopy, values: { difference } });
  }

  /** What a card, a status and an export ask of it. */
  testReadings(sheet: Data, context: Context): void {
    const { status, details = {}, effects, setupOf } = this.#book;
    const args = { sheet, ...context };
    for (const [part, readings] of Object.entries({ status, details })) {
      for (const [name, reading] of Object.entries(readings)) {
        const [value, max] = this.call([part, name], args, (each) => [
          reading.read(each.sheet, each),
          reading.max?.(each.sheet, each),
        ]);
        this.#log.note([part, name], faultInReading(reading, value, max, part === 'status'));
      }
    }
    if (setupOf) this.call(['setupOf'], args, (each) => setupOf(each.sheet));
    const said = this.call(['effects'], args, (each) => {
      const clauses: Parameters<Say>[] = [];
      effects?.(each.sheet, each, (...clause) => clauses.push(clause));
      return clauses;
    });
    for (const [id, values] of said) this.testMessage(['effects'], id, values);
  }
}

function faultInReading(
  { show, values }: Reading<Data, Data, unknown>,
  value: unknown,
  max: unknown,
  isStatus: boolean,
): Fault | undefined {
  const fault = (message: Fault['message'], found = quoted(value)): Fault => ({
    kind: 'reading',
    message,
    values: { found },
  });
  const isWords = Array.isArray(value) && value.every((each) => typeof each === 'string');
  if (isStatus && !isScalar(value) && !isWords) return fault(FAULTS.notScalar);
  const unlisted = [value]
    .flat()
    .filter((each) => values && each !== null && !values.includes(each as string));
  if (unlisted.length > 0) return fault(FAULTS.unlisted, quoted(unlisted[0]));
  if ((show === 'meter' || show === 'boxes') && !(Number.isFinite(value) && Number.isFinite(max)))
    return fault(FAULTS.notCounted, `${quoted(value)} / ${quoted(max)}`);
  return undefined;
}
