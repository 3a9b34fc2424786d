import { budget, totalsOf } from '../../dice/chances.ts';
import { parseAmount } from '../../dice/notation.ts';
import { plainSums } from '../../dice/pool-chances.ts';
import { remembered } from '../../dice/remembered.ts';
import { MOST_WORK, TooLarge } from '../limits.ts';

const known = new Map<string, Float64Array>();

/** The chance of each sum of `count` dice, from `count` upward. */
export function sumChances(count: number, sides: number): Float64Array {
  const name = `${count}d${sides}`;
  let chances = known.get(name);
  if (!chances) {
    chances = plainSums(count, sides);
    known.set(name, chances);
  }
  return chances;
}

/** What a roll can come to, lowest first, and the chances in the same order. None is 0. */
export interface Distribution {
  readonly values: readonly number[];
  readonly chances: readonly number[];
}

/** A rule is run again for each total, so it must find them ready. The key is the notation, then `@` before each face. */
const distributions = remembered(500, (key): Distribution => {
  const [notation = '', ...fallen] = key.split('@');
  const spend = budget(MOST_WORK / 2, () => new TooLarge('work', MOST_WORK / 2));
  const totals = totalsOf(parseAmount(notation), spend, fallen.map(Number));
  return { values: [...totals.keys()], chances: [...totals.values()] };
});

/** `fallen` are the amount's first faces, where a question gives only some. */
export function distributionOf(notation: string, fallen?: readonly number[]): Distribution {
  return distributions(fallen ? [notation, ...fallen].join('@') : notation);
}

/** The chance of each value of an amount. */
export function amountChances(notation: string): [value: number, chance: number][] {
  const { values, chances } = distributionOf(notation);
  return values.map((value, index) => [value, chances[index] as number]);
}

/** Each mix of the values that some amounts can take, with its chance. */
export function mixesOf(
  amounts: readonly { readonly notation: string }[],
): { values: number[]; chance: number }[] {
  return amounts.reduce(
    (mixes, { notation }) =>
      mixes.flatMap(({ values, chance }) =>
        amountChances(notation).map(([value, share]) => ({
          values: [...values, value],
          chance: chance * share,
        })),
      ),
    [{ values: [] as number[], chance: 1 }],
  );
}

/** The bands that one die, or an amount, can fall in. */
export function bandChances(roll: number | string, highs: readonly number[]): Distribution {
  const amount = typeof roll === 'string' ? distributionOf(roll) : undefined;
  const bands = { values: [] as number[], chances: [] as number[] };
  /** How many of the faces, or of the totals, lie in the earlier bands. */
  let passed = 0;
  for (let band = 0; band <= highs.length; band++) {
    const high = highs[band] ?? Infinity;
    let chance = 0;
    if (amount) {
      while (passed < amount.values.length && (amount.values[passed] as number) <= high)
        chance += amount.chances[passed++] as number;
    } else {
      const faces = Math.max(0, Math.min(Math.floor(high), roll as number) - passed);
      chance = faces / (roll as number);
      passed += faces;
    }
    if (chance === 0) continue;
    bands.values.push(band);
    bands.chances.push(chance);
  }
  return bands;
}
