import { parseAmount } from '../../dice/notation.ts';
import { MOST_WORK, TooLarge } from '../limits.ts';

const known = new Map<string, Float64Array>();

/** The chance of each sum of `count` dice, from `count` upward. */
export function sumChances(count: number, sides: number): Float64Array {
  const name = `${count}d${sides}`;
  const cached = known.get(name);
  if (cached) return cached;
  let chances = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const next = new Float64Array(chances.length + sides - 1);
    // A sliding window over the rising half, mirrored: on the falling half its subtractions would lose digits.
    for (let sum = 0, window = 0; 2 * sum < next.length; sum++) {
      window += (chances[sum] ?? 0) - (chances[sum - sides] ?? 0);
      next[sum] = window / sides;
      next[next.length - 1 - sum] = window / sides;
    }
    chances = next;
  }
  known.set(name, chances);
  return chances;
}

/** The chance of each value of an amount. Its terms are merged one by one, so `d20+d20+d20` is not 8,000 branches. */
export function amountChances(notation: string): Map<number, number> {
  const { dice, bonus } = parseAmount(notation);
  let totals = new Map([[bonus, 1]]);
  for (const { count, sides, sign } of dice) {
    const chances = sumChances(count, sides);
    if (totals.size * chances.length > MOST_WORK / 100) throw new TooLarge('branches', MOST_WORK / 100);
    const next = new Map<number, number>();
    for (const [total, chance] of totals) {
      chances.forEach((each, index) => {
        const sum = total + sign * (count + index);
        next.set(sum, (next.get(sum) ?? 0) + chance * each);
      });
    }
    totals = next;
  }
  const amounts = new Map<number, number>();
  for (const [total, chance] of totals)
    amounts.set(Math.max(0, total), (amounts.get(Math.max(0, total)) ?? 0) + chance);
  return amounts;
}
