import type { Layout } from './layout.ts';

/** The text refers to a sheet that we do not have, and gives no rates of healing. Every value here is our own. */
export const MULTIPLIER = 1;
export const DEFENCE = 0;

export const HEALING_PER_DAY = 1;
export const WORSENING_PER_DAY = 1;
/** Wounds within this many columns heal without treatment. */
export const SELF_HEALING_COLUMNS = 1;

/** Chosen so that 16 HP leave a fresh PHY 10 Ferito, as in the only example that the text gives. */
export function layoutFor(score: number): Layout {
  return {
    columns: [
      { name: 'Scratched', boxes: score, shock: 0, survival: 0 },
      { name: 'Wounded', boxes: score, shock: 2, survival: 0 },
      { name: 'Grave', boxes: score, shock: 4, survival: 1 },
      { name: 'Critical', boxes: score, shock: 6, survival: 3 },
    ],
    modifiers: [score + 1, 2 * score + 1, 3 * score + 1],
    critical: 3 * score + 1,
    deathBoxes: score,
  };
}
