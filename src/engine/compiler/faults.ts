import type * as z from 'zod';
import { unknownAmong } from '../../language/loose.ts';
import { type Path, Refusal } from '../../language/refusal.ts';
import { isRecord, valueAt } from '../data.ts';
import { UNPRINTABLE } from '../schema/loosen.ts';
import { FAULTS as SCHEMA_FAULTS } from '../schema/messages.ts';
import { refusalFor } from '../schema/read.ts';
import { FORMAT, type Written } from './format.ts';
import { LIMITS } from './limits.ts';
import { FAULTS } from './messages.ts';

const MOST_FAULTS = 50;

/** All the mistakes in a rulebook. It reads as the first. A path that goes on past a text ends with an offset in it. */
export class RulebookFaults extends Refusal {
  override readonly name: string = 'RulebookFaults';
  readonly faults: readonly Refusal[];

  constructor(faults: readonly Refusal[]) {
    const { reason, path, place } = faults[0] as Refusal;
    super(reason.message, reason.values, path);
    this.place = place;
    this.faults = faults.slice(0, MOST_FAULTS);
  }
}

/** Gathers mistakes, so that one does not hide the next. */
export class Faults {
  #path: Path = [];
  /** With those that were met again. */
  #met = 0;
  readonly #found = new Map<string, Refusal>();

  /** Runs `work` further along the path. If it is refused, that is noted and the result is undefined. */
  at<T>(path: Path, work: () => T): T | undefined {
    return this.from([...this.#path, ...path], work);
  }

  /** The same, for a part that is written elsewhere in the file. */
  from<T>(path: Path, work: () => T): T | undefined {
    const outer = this.#path;
    this.#path = path;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof RulebookFaults) throw error;
      error.under(path);
      // A routine is compiled wherever it is run.
      this.#found.set(`${error.path} ${error.message}`, error);
      if (++this.#met === 10 * MOST_FAULTS || this.#found.size === MOST_FAULTS) this.throwAny();
      return undefined;
    } finally {
      this.#path = outer;
    }
  }

  /** Runs `work` on each entry of a part. Those that are refused are left out. */
  each<From, To>(
    part: string,
    entries: Readonly<Record<string, From | undefined>> = {},
    work: (entry: From, name: string) => To,
  ): Record<string, To> {
    const done = Object.entries(entries).map(([name, entry]) => [
      name,
      this.at([part, name], () => work(entry as From, name)),
    ]);
    return Object.fromEntries(done.filter(([, result]) => result !== undefined));
  }

  /** For a limit, past which nothing more is compiled. */
  stop(refusal: Refusal): never {
    refusal.path = this.#path;
    throw new RulebookFaults([...this.#found.values(), refusal]);
  }

  throwAny(): void {
    if (this.#found.size > 0) throw new RulebookFaults([...this.#found.values()]);
  }
}

/** A definition that is within the limits and has the format's shape. */
export function wellFormed(definition: unknown): Written {
  if (!isRecord(definition)) throw new RulebookFaults([new Refusal(FAULTS.notARulebook)]);
  requireModest(definition);
  const { data, error } = FORMAT.safeParse(definition);
  if (data) return data;
  const issues = error.issues.flatMap(causesOf).slice(0, MOST_FAULTS);
  throw new RulebookFaults(issues.flatMap((issue) => refusalsFor(issue, definition)));
}

/** Aliases can make a short file vast, or endless. */
function requireModest(definition: unknown): void {
  let size = 0;
  const visit = (value: unknown, path: Path): void => {
    const refuse = (...reason: ConstructorParameters<typeof Refusal>): never => {
      throw new RulebookFaults([new Refusal(reason[0], reason[1], path)]);
    };
    size += typeof value === 'string' ? value.length + 1 : 1;
    if (size > LIMITS.size) refuse(FAULTS.tooLarge, { most: LIMITS.size });
    if (typeof value === 'string' && UNPRINTABLE.test(value)) refuse(SCHEMA_FAULTS.control);
    if (typeof value !== 'object' || value === null) return;
    const keys = Object.keys(value);
    if (path.length > LIMITS.levels) refuse(FAULTS.tooDeep, { most: LIMITS.levels });
    if (keys.length > LIMITS.entries) refuse(FAULTS.tooMany, { most: LIMITS.entries });
    for (const key of keys) {
      const inner = [...path, Array.isArray(value) ? Number(key) : key];
      if (key === '__proto__') refuse(SCHEMA_FAULTS.reserved, { typed: key });
      visit(key, inner);
      visit(Reflect.get(value, key), inner);
    }
  };
  visit(definition, []);
}

/** Of a union's shapes, the one that the author meant is the one of the right type. */
function causesOf(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const shapes = issue.errors.map((issues) => issues.flatMap(causesOf));
  const misfit = (issues: z.core.$ZodIssue[], codes: string[]): boolean =>
    issues.some(({ code, path }) => path.length === 0 && codes.includes(code));
  const meant =
    shapes.find((each) => !misfit(each, ['invalid_type', 'invalid_value'])) ??
    shapes.find((each) => !misfit(each, ['invalid_type'])) ??
    shapes[0];
  return (meant ?? []).map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] }));
}

function refusalsFor(issue: z.core.$ZodIssue, definition: unknown): Refusal[] {
  const refusal = refusalFor(issue, definition, 'rulebook');
  const { path } = refusal;
  const given = valueAt(definition, path);
  if (issue.code === 'invalid_value' && typeof given === 'string')
    return [unknownAmong(given, issue.values.map(String), SCHEMA_FAULTS.unknownChoice).under(path)];
  if (issue.code !== 'unrecognized_keys') return [refusal];
  // YAML reads `say: {points}`, and what follows a comma in `{ is: max(a, b) }`, as parts with no value.
  return issue.keys.map((key) =>
    valueAt(given, [key]) === null && !issue.message.split(',').includes(key)
      ? new Refusal(FAULTS.unquoted, { typed: key }, [...path, key])
      : unknownAmong(key, issue.message.split(','), FAULTS.unknownPart).under([...path, key]),
  );
}
