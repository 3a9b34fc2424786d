/** With these, and with no loop or recursion in the format, every rule ends and a file compiles in a moment. */
export const LIMITS = {
  /** Values and characters of text in the whole, with its aliases written out. */
  size: 200_000,
  /** In one part or list. */
  entries: 200,
  /** Of parts within parts. */
  levels: 60,
  text: 500,
  credit: 2000,
  options: 100,
  /** With routines and repeats written out. */
  statements: 5000,
  /** Of statements, of readings, and of the brackets in a formula. */
  depth: 20,
  repeats: 30,
  /** In one formula, with its readings written out; and in all that the statements hold. */
  terms: 1000,
  allTerms: 100_000,
  /** What an operation on a list or a pool counts as. */
  listTerms: 20,
  list: 100,
  pool: 20,
  /** What a field can hold, and a formula come to. */
  field: 1_000_000,
  number: 1_000_000_000,
} as const;
