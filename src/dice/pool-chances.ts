import { type Pool, printedOn } from './expression.ts';

/** An exploding die is followed until less than this chance is left, which its last total then takes. */
const REMAINDER = 1e-15;

/** Hears how many additions are about to be made, and may refuse them. */
export type Spend = (additions: number) => void;

/** The chance of each total, from the lowest that the dice can show upward. */
type Chances = Float64Array;

/** The chance of each sum of `count` plain dice, from `count` upward. */
export function plainSums(count: number, sides: number): Chances {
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
  return chances;
}

/** The chance of each total of a pool. Its first faces are taken off `fallen`, for as long as that has any. */
export function poolChances(pool: Pool, fallen: number[], spend: Spend): Map<number, number> {
  const lowest = printedOn(pool, 1);
  const known: number[] = [];
  /** What the die that is still exploding has shown so far. */
  let carried = 0;
  while (known.length < pool.count && fallen.length > 0) {
    const face = fallen.shift() as number;
    carried += printedOn(pool, face);
    if (pool.explodes && face === pool.sides) continue;
    known.push(carried - lowest);
    carried = 0;
  }

  const totals = new Map<number, number>();
  const add = (chances: Chances, offset: number, share: number): void =>
    chances.forEach((chance, index) => {
      const total = pool.kept * lowest + offset + index;
      if (chance * share > 0) totals.set(total, (totals.get(total) ?? 0) + chance * share);
    });
  const [die, unknown] = [dieChances(pool), pool.count - known.length];
  if (pool.kept === pool.count) {
    spend(unknown * unknown * pool.sides);
    const sums = pool.explodes ? explodingSums(die, unknown, spend) : plainSums(unknown, pool.sides);
    const shown = known.reduce((sum, each) => sum + each, carried);
    add(sums, shown, 1);
  } else if (carried === 0) add(keptSums(pool, die, unknown, known, spend), 0, 1);
  else {
    for (const [rest, chance] of die.entries())
      if (chance > 0) add(keptSums(pool, die, unknown - 1, [...known, carried + rest], spend), 0, chance);
  }
  return totals;
}

function dieChances(pool: Pool): Chances {
  const { sides, explodes } = pool;
  if (!explodes) return new Float64Array(sides).fill(1 / sides);
  const step = printedOn(pool, sides);
  const throws = Math.ceil(Math.log(REMAINDER) / -Math.log(sides));
  const chances = new Float64Array((throws - 1) * step + sides - 1);
  for (let exploded = 0; exploded < throws; exploded++) {
    for (let face = 0; face < sides - 1; face++)
      (chances[exploded * step + face] as number) += sides ** -(exploded + 1);
  }
  (chances[chances.length - 1] as number) += sides ** -throws;
  return chances;
}

function explodingSums(die: Chances, count: number, spend: Spend): Chances {
  let sums: Chances = Float64Array.of(1);
  for (let thrown = 0; thrown < count; thrown++) {
    spend(sums.length * die.length);
    const next = new Float64Array(sums.length + die.length - 1);
    for (const [total, chance] of die.entries()) addShifted(next, sums, total, chance);
    sums = withShortTail(next);
  }
  return sums;
}

/** The highest totals, which together are under `REMAINDER`, are counted with the one below them. */
function withShortTail(chances: Chances): Chances {
  let [last, tail] = [chances.length - 1, 0];
  while (tail + (chances[last] as number) < REMAINDER) tail += chances[last--] as number;
  (chances[last] as number) += tail;
  return chances.subarray(0, last + 1);
}

/**
 * The sum of the kept dice, without listing their faces. It goes through a die's totals from the end that is kept.
 * Of the dice that have shown none of the earlier totals, a binomial number show this one; so the state is only
 * how many dice are placed, and their sum. Once enough are placed, the rest do not matter.
 */
function keptSums(
  { kept, keeps }: Pool,
  die: Chances,
  unknown: number,
  known: readonly number[],
  spend: Spend,
): Chances {
  const highest = Math.max(die.length - 1, ...known);
  spend((kept * (kept + 1) * (kept + 2) * highest * (die.length + known.length)) / 6);
  const totals = Array.from({ length: highest + 1 }, (_, total) => total).filter(
    (total) => die[total] || known.includes(total),
  );
  if (keeps === 'highest') totals.reverse();
  // Summed from the far end, since 1 minus the earlier chances would lose the small ones.
  const later = new Float64Array(totals.length + 1);
  for (let at = totals.length - 1; at >= 0; at--)
    later[at] = (later[at + 1] as number) + (die[totals[at] as number] ?? 0);

  const done = new Float64Array(kept * highest + 1);
  /** By how many of the unknown dice are placed. */
  let open: Chances[] = [Float64Array.of(1)];
  let knownPlaced = 0;
  for (const [at, total] of totals.entries()) {
    const [left, beyond] = [later[at] as number, later[at + 1] as number];
    const [hit, miss] = left > 0 ? [(die[total] ?? 0) / left, beyond / left] : [0, 1];
    const knownHere = known.filter((each) => each === total).length;
    const next: Chances[] = [];
    open.forEach((sums, placed) => {
      const wanted = kept - placed - knownPlaced;
      let enough = 0;
      for (const [here, chance] of binomial(unknown - placed, hit, miss).entries()) {
        if (here + knownHere >= wanted) enough += chance;
        else {
          next[placed + here] ??= new Float64Array((placed + here + knownPlaced + knownHere) * highest + 1);
          addShifted(next[placed + here] as Chances, sums, (here + knownHere) * total, chance);
        }
      }
      addShifted(done, sums, wanted * total, enough);
    });
    open = next;
    knownPlaced += knownHere;
  }
  return done;
}

/** The chance of each number of hits in `tries`. */
function binomial(tries: number, hit: number, miss: number): Chances {
  const chances = new Float64Array(tries + 1);
  for (let hits = 0, ways = 1; hits <= tries; ways *= (tries - hits) / ++hits)
    chances[hits] = ways * hit ** hits * miss ** (tries - hits);
  return chances;
}

function addShifted(into: Chances, from: Chances, shift: number, share: number): void {
  if (share === 0) return;
  for (let index = 0; index < from.length; index++)
    (into[index + shift] as number) += (from[index] as number) * share;
}
