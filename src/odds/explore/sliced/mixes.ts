import type { Slots, Value, Variable } from '../../../engine/compiler/values.ts';
import { IntegerInterner } from '../interning/integers.ts';
import { KeyInterner } from '../interning/keys.ts';

/** How many values a variable can have. */
function sizeOf({ type: { kind, options }, range }: Variable): number {
  if (kind === 'flag') return 2;
  if (kind === 'word' && options) return options.length;
  return kind === 'number' && range ? range[1] - range[0] + 1 : Infinity;
}

/** The key of these variables' values: one integer with a digit for each, if that is exact, and else their list. */
export function keyOf(variables: readonly Variable[]): (slots: Slots) => number | Value[] {
  if (!Number.isSafeInteger(variables.reduce((product, each) => product * sizeOf(each), 1)))
    return (slots) => valuesOf(variables, slots);
  const digits = variables.map((each) => ({
    slot: each.slot,
    size: sizeOf(each),
    least: each.range?.[0] ?? 0,
    options: each.type.options,
  }));
  return (slots) => {
    let key = 0;
    for (let index = 0; index < digits.length; index++) {
      const { slot, size, least, options } = digits[index] as (typeof digits)[number];
      const value = slots[slot];
      key =
        key * size +
        (typeof value === 'number'
          ? value - least
          : options
            ? options.indexOf(value as string)
            : value
              ? 1
              : 0);
    }
    return key;
  };
}

/** Numbers the mixes of some variables' values from 0, in the order that they are first seen. */
export class Mixes {
  readonly variables: readonly Variable[];
  private readonly key: ReturnType<typeof keyOf>;
  private readonly values: Value[][] = [];
  private readonly numbers = new IntegerInterner();
  private readonly lists = new KeyInterner();

  constructor(variables: readonly Variable[]) {
    this.variables = variables;
    this.key = keyOf(variables);
  }

  get size(): number {
    return this.values.length;
  }

  idOf(slots: Slots): number {
    const key = this.key(slots);
    const id = typeof key === 'number' ? this.numbers.idOf(key) : this.lists.idOf(key);
    if (id === this.values.length) this.values.push(valuesOf(this.variables, slots));
    return id;
  }

  write(id: number, slots: Slots): void {
    write(this.variables, this.values[id] as Value[], slots);
  }
}

export function valuesOf(variables: readonly Variable[], slots: Slots): Value[] {
  return variables.map(({ slot }) => slots[slot] as Value);
}

export function write(variables: readonly Variable[], values: readonly Value[], slots: Slots): void {
  for (let index = 0; index < variables.length; index++)
    slots[(variables[index] as Variable).slot] = values[index] as Value;
}
