import { TupleInterner } from '../explore/interning/tuples.ts';
import { FLAG_BITS } from '../interned/characters.ts';
import type { Spread } from '../interned/effects.ts';

/** Something that a fight can do to one character: where it takes a state, unless it never meets that one. */
export type Exposure = (code: number) => Spread | undefined;

/** Every state that these exposures can take someone to, in any order. Nothing, if there are over `most`. */
export function reachable(
  from: Iterable<number>,
  exposures: readonly Exposure[],
  most: number,
): number[] | undefined {
  const found = new Set(from);
  for (const code of found) {
    if (found.size > most) return undefined;
    for (const exposure of exposures) for (const next of exposure(code)?.codes ?? []) found.add(next);
  }
  return [...found];
}

/**
 * For each of the `reachable` states, by id, the one that stands for all that the fight cannot tell from it. Two states
 * are equivalent if they `look` the same, and each exposure takes them to equivalent states with the same chances. That merges
 * the fallen, whom nothing strikes, and those who differ only in a wound too small ever to count.
 * The classes are split until they are stable: a probabilistic bisimulation (Larsen and Skou, 1991).
 */
export function equivalents(
  states: readonly number[],
  exposures: readonly Exposure[],
  look: (code: number) => number,
): number[] {
  const ids = Math.max(0, ...states.map((code) => code >> FLAG_BITS)) + 1;
  const spreads = states.map((code) => exposures.map((exposure) => exposure(code)));
  let classOf = new Int32Array(ids);
  for (const code of states) classOf[code >> FLAG_BITS] = look(code);

  const into = new Float64Array(ids);
  const signature: number[] = [];
  for (let classes = -1; ; ) {
    const [signatures, finer] = [new TupleInterner(), new Int32Array(ids)];
    states.forEach((code, nth) => {
      signature.length = 0;
      signature.push(classOf[code >> FLAG_BITS] as number);
      for (const spread of spreads[nth] ?? []) {
        const met: number[] = [];
        if (spread)
          spread.codes.forEach((to, index) => {
            const target = classOf[to >> FLAG_BITS] as number;
            if (!met.includes(target)) met.push(target);
            (into[target] as number) += spread.chances[index] as number;
          });
        signature.push(met.length);
        for (const target of met.sort((a, b) => a - b)) {
          // To 46 bits, since equal chances that were summed in another order differ in their last few.
          const chance = Math.round((into[target] as number) * 2 ** 46);
          signature.push(target, Math.floor(chance / 2 ** 23), chance % 2 ** 23);
          into[target] = 0;
        }
      }
      finer[code >> FLAG_BITS] = signatures.idOf(signature, signature.length);
    });
    classOf = finer;
    if (signatures.size === classes) break;
    classes = signatures.size;
  }

  const [first, standsFor] = [new Map<number, number>(), new Array<number>(ids)];
  for (const code of states) {
    const key = classOf[code >> FLAG_BITS] as number;
    if (!first.has(key)) first.set(key, code);
    standsFor[code >> FLAG_BITS] = first.get(key) as number;
  }
  return standsFor;
}
