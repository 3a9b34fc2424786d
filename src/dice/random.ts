import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Faces } from './dice.ts';

const WORDS = 2 ** 32;

/** Fair faces from a source of 32 random bits. */
function facesFrom(source: { next(): number }): Faces {
  return ({ sides }) => {
    for (;;) {
      const word = (source.next() ^ 0x80000000) >>> 0;
      // Both shifts keep the division in integers, which is ten times faster. A simulation throws millions.
      const face = (word % (sides >>> 0)) >>> 0;
      // The last, incomplete run of faces would favour the low ones.
      if (word - face + sides <= WORDS) return face + 1;
    }
  };
}

const unused = new Int32Array(256);
let left = 0;

/** Fair dice that nobody can predict. */
export const randomFaces: Faces = facesFrom({
  next() {
    if (left === 0) left = crypto.getRandomValues(unused).length;
    return unused[--left] as number;
  },
});

/** Dice that fall the same way whenever the seed is the same. */
export function seededFaces(seed: number): Faces {
  const generator = xoroshiro128plus(seed);
  // Without a jump, neighbouring seeds open with neighbouring faces.
  generator.jump();
  return facesFrom(generator);
}
