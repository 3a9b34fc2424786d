import { Branches } from '../explore/branches.ts';
import { grown } from '../explore/interning/tuples.ts';
import { FLAG_BITS } from '../interned/characters.ts';
import type { Effect, Spread } from '../interned/effects.ts';
import { TooLarge } from '../limits.ts';
import { LOT_BITS, LOTS, type SampledDice } from './dice.ts';

/** An effect whose dice fall in more ways than this is always rolled. */
const MOST_TABULATED = 5000;
/** Rolling a rule once takes about as long as following this many of its branches. */
const BRANCHES_IN_A_ROLL = 8;
/** The slots under this count the times that a state has been rolled for. */
const FIRST_TABLE = 1024;
const SHIFT_BITS = 5;
const SHIFT_MASK = 2 ** SHIFT_BITS - 1;

/**
 * Draws what an effect makes of a state. At first the real rules are rolled. Once a state has come by often enough to repay it,
 * they are run down every branch, and the result kept as an alias table (Walker, 1977), from which one lot draws.
 */
export class AliasTables {
  /** How many integers it holds, here and in the effects' slots. */
  size = 0;
  /** For each column of a table: a bound, the code for a lot that is under it, and the code for any other. */
  private tables = new Int32Array(FIRST_TABLE);
  private end = FIRST_TABLE >> SHIFT_BITS;
  private branches = new Branches();
  /** What each effect cost when it was last followed, in rolls. */
  private readonly costs = new Map<Effect, number>();
  private readonly dice: SampledDice;

  constructor(dice: SampledDice) {
    this.dice = dice;
  }

  after(effect: Effect, code: number): number {
    const { slots } = effect;
    const id = code >> FLAG_BITS;
    // A slot has a table's place above the shift that takes a lot to its column, or minus the code of a sure outcome.
    const slot = id < slots.length ? (slots[id] as number) : 0;
    if (slot < 0) return -slot;
    if (slot < FIRST_TABLE) return this.rolled(effect, code, slot);
    const { tables } = this;
    const lot = this.dice.lot();
    const column = (slot >> SHIFT_BITS) + 3 * (lot >> (slot & SHIFT_MASK));
    // The sign picks, since a processor would guess wrong at half of such branches.
    return tables[column + 2 + ((lot - (tables[column] as number)) >> 31)] as number;
  }

  private rolled(effect: Effect, code: number, times: number): number {
    const id = code >> FLAG_BITS;
    if (id >= effect.slots.length) {
      this.size -= effect.slots.length;
      effect.slots = grown(effect.slots, id + 1);
      this.size += effect.slots.length;
    }
    const repays = times >= (this.costs.get(effect) ?? 2);
    const spread = repays && effect.states.interning && this.followed(effect, code);
    if (spread) {
      effect.slots[id] = spread.codes.length === 1 ? -(spread.codes[0] as number) : this.add(spread);
      return this.after(effect, code);
    }
    effect.slots[id] = Math.min(times + 1, FIRST_TABLE - 1);
    const { moves } = this.dice.among(effect.ways);
    return moves.reduce((now, move) => move.after(now, this.dice.forRule()), code);
  }

  private followed(effect: Effect, code: number): Spread | undefined {
    const { branches } = this;
    try {
      branches.left = MOST_TABULATED;
      const { wholeRuns } = effect.states;
      const spread = effect.enumerate(code, branches);
      const whole = effect.states.wholeRuns - wholeRuns;
      this.costs.set(effect, whole + (MOST_TABULATED - branches.left - whole) / BRANCHES_IN_A_ROLL);
      return spread;
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      this.costs.set(effect, Infinity);
      this.branches = new Branches();
      if (!['branches', 'dice'].includes(error.what)) effect.states.interning = false;
      return undefined;
    }
  }

  /** Vose's way: each outcome that is short of a column is topped up from one that has too much. Returns the table's slot. */
  private add({ codes, chances }: Spread): number {
    const bits = Math.ceil(Math.log2(codes.length));
    const [columns, width, table] = [2 ** bits, LOTS >> bits, this.end];
    this.end += 3 * columns;
    this.size += 3 * columns;
    if (this.end > this.tables.length) this.tables = grown(this.tables, this.end);

    const shares = Array.from({ length: columns }, (_, nth) => (chances[nth] ?? 0) * columns);
    const [short, ample] = [true, false].map((is) =>
      [...shares.keys()].filter((nth) => (shares[nth] as number) < 1 === is),
    ) as [number[], number[]];
    // What rounding leaves over goes to the first outcome, and never to a column that has none.
    for (let nth = short.pop() ?? ample.pop(); nth !== undefined; nth = short.pop() ?? ample.pop()) {
      const share = Math.min(1, shares[nth] as number);
      const giver = share < 1 ? ample.at(-1) : undefined;
      const own = codes[nth] ?? (codes[0] as number);
      this.tables.set([Math.round((nth + share) * width), own, codes[giver ?? nth] ?? own], table + 3 * nth);
      if (giver === undefined) continue;
      (shares[giver] as number) -= 1 - share;
      if ((shares[giver] as number) < 1) short.push(ample.pop() as number);
    }
    return (table << SHIFT_BITS) | (LOT_BITS - bits);
  }
}
