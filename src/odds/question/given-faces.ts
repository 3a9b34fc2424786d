import { type Dice, type Faces, thrownDice } from '../../dice/dice.ts';
import type { Catalog } from '../../engine/explain/catalog.ts';
import { tableFaces } from '../../engine/play/table-faces.ts';

/** A question's step may give its first few faces. These dice use them up, and leave the rest to other dice. */
export class GivenFirst {
  /** How many of the given faces are gone. */
  used: number;
  readonly #given: readonly number[];
  readonly #faces: Faces;

  constructor(given: readonly number[], used: number, catalog: Catalog) {
    this.used = used;
    this.#given = given;
    this.#faces = tableFaces(given.slice(used), catalog).faces;
  }

  before(rest: Dice, owner: string): Dice {
    const given = thrownDice((die) => {
      this.used++;
      return this.#faces({ ...die, purpose: `${owner}.${die.purpose}` });
    });
    const left = (): number => this.#given.length - this.used;
    return {
      roll: (sides, purpose) => (left() > 0 ? given : rest).roll(sides, purpose),
      check: (sides, target, purpose) => (left() > 0 ? given : rest).check(sides, target, purpose),
      total(count, sides, purpose) {
        const known = Math.min(count, left());
        return given.total(known, sides, purpose) + rest.total(count - known, sides, purpose);
      },
    };
  }
}
