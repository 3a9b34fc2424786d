import { format, type Language, type Message, type Values } from './message.ts';

/** The way to a value inside a step or a script, such as `['steps', 3, 'hp']`. */
export type Path = readonly (string | number)[];

/** Why something cannot be done. Plain data, because the odds meet thousands and throw none. */
export interface Reason {
  readonly message: Message;
  readonly values?: Values;
}

/** Bad input or an impossible step. Nothing has changed, and the message is fit to show as it is. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';
  readonly reason: Reason;
  /** Where in the input the cause lies. It grows from the left as the refusal travels outward. */
  path: Path;
  /** Where `path` lies in a file, once that is known. */
  place?: { readonly line: number; readonly column: number };
  /** The file or the option that the cause lies in, once that is known. */
  source?: string;

  constructor(message: Message, values: Values = {}, path: Path = []) {
    super(format(message, 'en', values));
    this.reason = { message, values };
    this.path = path;
  }

  /** Places it under `path`. */
  under(path: Path): this {
    this.path = [...path, ...this.path];
    return this;
  }

  say(language: Language): string {
    return format(this.reason.message, language, this.reason.values);
  }
}

/** Runs `work`, and places any refusal from it under `path`. */
export function within<T>(path: Path, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error.under(path) : error;
  }
}

/** Maps the list at `path`, and places any refusal at its item. */
export function mapWithin<From, To>(path: Path, list: readonly From[], work: (item: From) => To): To[] {
  return list.map((item, index) => within([...path, index], () => work(item)));
}

/** Runs `work`, and has any refusal from it lie in `source`, unless it names its own. */
export function inSource<T>(source: string | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (source && error instanceof Refusal) error.source ??= source;
    throw error;
  }
}

/** What `work` returns, or the refusal that it throws. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function unlessRefused<T>(work: () => T): T | undefined {
  const result = orRefusal(work);
  return result instanceof Refusal ? undefined : result;
}
