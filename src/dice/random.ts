import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Faces } from './dice.ts';

const WORDS = 2 ** 32;

/** Fair dice that nobody can predict. */
export const randomFaces: Faces = ({ sides }) => {
  // The last, incomplete run of faces would favour the low ones.
  const fair = WORDS - (WORDS % sides);
  for (;;) {
    const [word = fair] = crypto.getRandomValues(new Uint32Array(1));
    if (word < fair) return (word % sides) + 1;
  }
};

/** Dice that fall the same way whenever the seed is the same. */
export function seededFaces(seed: number): Faces {
  const generator = xoroshiro128plus(seed);
  // Without a jump, neighbouring seeds open with neighbouring faces.
  generator.jump();
  return ({ sides }) => uniformInt(generator, 1, sides);
}
