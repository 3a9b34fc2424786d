import { type Dice, type Faces, thrownDice } from '../../dice/dice.ts';
import { MOST_ROLLS } from '../../engine/play/recorder.ts';
import { endlessRolling } from '../limits.ts';

/** Whatever has its chances worked out already is drawn with one roll of a die this large. */
export const LOT_BITS = 29;
export const LOTS = 2 ** LOT_BITS;
const LOT = { sides: LOTS, purpose: 'lot' };

/** The dice of a simulation. */
export class SampledDice {
  /** Set whenever a die falls. */
  thrown = false;
  private readonly faces: Faces;
  private readonly counted: Dice;
  private left = 0;

  constructor(faces: Faces) {
    this.faces = faces;
    this.counted = thrownDice((die) => {
      if (--this.left < 0) throw endlessRolling();
      this.thrown = true;
      return faces(die);
    });
  }

  /** The dice of play, for one rule, which may throw only so many. */
  readonly forRule = (): Dice => {
    this.left = MOST_ROLLS;
    return this.counted;
  };

  /** From 0 to `LOTS` − 1. */
  lot(): number {
    this.thrown = true;
    return this.faces(LOT) - 1;
  }

  happens(chance: number): boolean {
    return chance === 1 || (chance > 0 && this.lot() + 0.5 < chance * LOTS);
  }

  /** One of some ways, whose chances add up to 1. */
  among<Way extends { readonly chance: number }>(ways: readonly Way[]): Way {
    let nth = 0;
    if (ways.length > 1)
      for (let left = (this.lot() + 0.5) / LOTS; nth < ways.length - 1; nth++) {
        left -= (ways[nth] as Way).chance;
        if (left < 0) break;
      }
    return ways[nth] as Way;
  }
}
