import type { Data } from '../data.ts';
import type { Reader, Reading } from './definition.ts';

/** The name of a field of the sheet that holds a `T`, or a function that works one out. */
type Source<Sheet, Settings, T> = NoInfer<
  | { [Field in keyof Sheet]-?: Sheet[Field] extends T ? Field : never }[keyof Sheet]
  | Reader<Sheet, Settings, T>
>;
type AnyReading = Reading<Data, Data, unknown>;

/**
 * The helpers return functions, and keep the rest of each reading here. TypeScript puts off a call that returns
 * a function until it knows the sheet's type, so that a rulebook needs no annotations.
 */
const declared = new WeakMap<object, AnyReading>();

export function readingOf(written: AnyReading | Reader<Data, Data, unknown>): AnyReading {
  return typeof written === 'function' ? (declared.get(written) ?? { read: written }) : written;
}

function readerOf<T>(source: unknown): Reader<Data, Data, T> {
  if (typeof source === 'function') return source as Reader<Data, Data, T>;
  return typeof source === 'string' ? (sheet) => sheet[source] as T : () => source as T;
}

function declare<Made>(reading: AnyReading): Made {
  const reader: Reader<Data, Data, unknown> = (sheet, context) => reading.read(sheet, context);
  declared.set(reader, reading);
  return reader as Made;
}

/** A bar, filled up to `count` out of `max`. Players see it. */
export function meter<Sheet, Settings>(
  count: Source<Sheet, Settings, number>,
  max: Source<Sheet, Settings, number> | number,
): Reader<Sheet, Settings, number> {
  return declare({ show: 'meter', open: true, read: readerOf(count), max: readerOf(max) });
}

/** A row of `max` boxes, of which `count` are marked. Players see it. */
export function boxes<Sheet, Settings>(
  count: Source<Sheet, Settings, number>,
  max: Source<Sheet, Settings, number> | number,
): Reader<Sheet, Settings, number> {
  return declare({ show: 'boxes', open: true, read: readerOf(count), max: readerOf(max) });
}

/** A tag that shows while it holds. Players see it. */
export function condition<Sheet, Settings>(
  holds: Source<Sheet, Settings, boolean>,
): Reader<Sheet, Settings, boolean> {
  return declare({ show: 'condition', open: true, read: readerOf(holds) });
}

/** A number or a word beside its label. Players see it. `words` lists all that it can be, so that a typo is refused. */
export function value<Sheet, Settings, T>(
  read: Source<Sheet, Settings, T>,
  words?: readonly string[],
): Reader<Sheet, Settings, T> {
  return declare({ show: 'value', open: true, read: readerOf(read), ...(words && { values: words }) });
}

/** Any number of words, such as phobias. Players see it. `words` lists all that it can hold, so that a typo is refused. */
export function list<Sheet, Settings>(
  read: Source<Sheet, Settings, readonly string[]>,
  words?: readonly string[],
): Reader<Sheet, Settings, readonly string[]> {
  return declare({ show: 'list', open: true, read: readerOf(read), ...(words && { values: words }) });
}

/** The same reading, for the GM alone. */
export function secret<Sheet, Settings, T>(reader: Reader<Sheet, Settings, T>): Reader<Sheet, Settings, T> {
  return declare({ ...readingOf(reader as Reader<Data, Data, unknown>), open: false });
}
