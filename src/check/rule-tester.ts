import { type Data, deepCopy, isRecord, isScalar, same, valueAt } from '../engine/data.ts';
import { CHOICE_FAULTS } from '../engine/messages/choices.ts';
import type { Rule, Rulebook } from '../engine/rulebook/definition.ts';
import { requireValidAfter } from '../engine/rulebook/guard.ts';
import { causeOf, Misuse } from '../engine/rulebook/misuse.ts';
import { isLastRule } from '../engine/rulebook/wrap.ts';
import { type Path, Refusal } from '../language/refusal.ts';
import { differences, quoted } from './difference.ts';
import { callFault, errorFault, faultInSaying, UNSTEADY } from './faults.ts';
import type { Fault, FaultLog } from './finding.ts';
import { FAULTS } from './messages.ts';
import { takeLatestCall } from './nondeterminism.ts';
import {
  alike,
  type Callbacks,
  type RuleInput,
  type RuleRun,
  type RuleSupplies,
  runRule,
  sameAs,
} from './rule-run.ts';

const MOST_REMEMBERED = 300;
/** Enough that no short cycle in a counter looks steady. */
const REPEATS = 7;

/** Runs one rule on copies, and judges each run. */
export class RuleTester {
  readonly path: Path;
  readonly rule: Rule<Data>;
  runs = 0;
  readonly #book: Rulebook;
  readonly #log: FaultLog;
  readonly #history: { given: RuleInput; run: RuleRun; steps: FaultLog['steps'] }[] = [];

  constructor(book: Rulebook, path: Path, log: FaultLog) {
    this.#book = book;
    this.#log = log;
    this.path = path;
    this.rule = valueAt(book, path) as Rule<Data>;
  }

  /** One run, and its faults. After a fault that is not in a message, the run's result is of no use. */
  test(given: RuleInput, supplies: RuleSupplies): RuleRun & { readonly faults: readonly Fault[] } {
    const copy = deepCopy(given);
    takeLatestCall();
    const run = this.#run(copy, supplies, 'both');
    const found =
      this.#changed(given, copy) ?? this.#inconsistent(copy, run) ?? this.#invalid(run) ?? this.#stray(run);
    const fault = callFault(takeLatestCall()) ?? found;
    if (fault) return { ...run, faults: [fault] };
    if (this.#history.length < MOST_REMEMBERED) this.#history.push({ given, run, steps: this.#log.steps });
    return { ...run, faults: this.#messageFaults(run) };
  }

  /** Repeats its earlier runs on a copy of the rulebook whose module has had another past. */
  replayOn(book: Rulebook): void {
    const rule = valueAt(book, this.path) as Rule<Data>;
    const changed = this.#history.findLast(
      ({ given, run }) => !alike(run, runRule(book, rule, deepCopy(given), sameAs(run), 'both')),
    );
    if (changed) this.#log.note(this.path, UNSTEADY, changed.steps);
  }

  #run(given: RuleInput, supplies: RuleSupplies, callbacks: Callbacks): RuleRun {
    this.runs++;
    return runRule(this.#book, this.rule, given, supplies, callbacks);
  }

  #changed(given: RuleInput, copy: RuleInput): Fault | undefined {
    const [{ path } = { path: '' }] = differences(given, copy);
    if (!path) return undefined;
    return path.startsWith('sheet.')
      ? { kind: 'input', message: FAULTS.shared, values: { what: path.slice('sheet.'.length) } }
      : { kind: 'input', message: FAULTS.changes, values: { what: path } };
  }

  #inconsistent(given: RuleInput, first: RuleRun): Fault | undefined {
    const rerun = (callbacks: Callbacks): RuleRun => this.#run(given, sameAs(first), callbacks);
    const [linked, quiet] = [rerun('emit'), rerun('neither')];
    if (alike(first, linked) && alike(first, quiet) && same(first.events, linked.events)) return undefined;
    const steady = Object.entries({ both: first, emit: linked, neither: quiet }).every(
      ([callbacks, earlier]) =>
        Array.from({ length: REPEATS }, () => rerun(callbacks as Callbacks)).every(
          (later) => alike(earlier, later) && same(earlier.events, later.events),
        ),
    );
    // A sheet that holds NaN is unlike itself.
    return steady
      ? { kind: 'listener', message: FAULTS.listener }
      : (this.#invalid(first) ?? this.#stray(first) ?? UNSTEADY);
  }

  #invalid({ failure, returned, sheet }: RuleRun): Fault | undefined {
    if (failure) {
      const { error } = failure;
      if (!(error instanceof Refusal) || error instanceof Misuse) return errorFault(error);
      return { kind: 'error', message: FAULTS.refusesLate, values: { cause: causeOf(error) } };
    }
    const isSheet = isRecord(returned) && Object.keys(sheet).every((field) => field in returned);
    if (isSheet && !same(returned, sheet)) return { kind: 'sheet', message: FAULTS.returned };
    if (!isLastRule(this.#book, this.path)) return undefined;
    try {
      requireValidAfter(this.path, sheet, this.#book);
      return undefined;
    } catch (error) {
      return { kind: 'sheet', message: FAULTS.plain, values: { cause: causeOf(error) } };
    }
  }

  /** What is wrong with its effects on others. Their own rule has none. */
  #stray({ effects }: RuleRun): Fault | undefined {
    if (effects.length === 0) return undefined;
    if (this.path[2] === 'others' || !valueAt(this.#book, [...this.path.slice(0, 2), 'others']))
      return { kind: 'error', message: CHOICE_FAULTS.noOthers };
    const [name, value] =
      effects.flatMap((each) => Object.entries(each ?? {})).find(([, each]) => !isScalar(each)) ?? [];
    return name === undefined
      ? undefined
      : { kind: 'error', message: FAULTS.effectValue, values: { name, found: quoted(value) } };
  }

  #messageFaults({ said, diceCalls, choices }: RuleRun): Fault[] {
    const latest = diceCalls.length > 0 && { face: 1, sides: 6 };
    return [
      ...said.map(([id, values]) => faultInSaying(this.#book, id, { ...latest, ...values })),
      ...choices.map(({ name, offered }) =>
        faultInSaying(this.#book, `choice.${name}`, { name: '', ...offered.values }),
      ),
      ...diceCalls.map(({ purpose }) => faultInSaying(this.#book, purpose, { target: 1, sides: 6 })),
    ].filter((fault) => fault !== undefined);
  }
}
