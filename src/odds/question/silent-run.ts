import { bandOf, type Dice, type Faces, thrownDice } from '../../dice/dice.ts';
import { tableFaces } from '../../engine/explain/explanation.ts';
import type { Run } from '../../engine/play/move.ts';
import type { Scene } from '../../engine/state/state.ts';
import { Branches } from '../explore/branches.ts';
import type { Question } from './types.ts';

/**
 * How the odds run a step: it tells nothing, and listens for stand-ins. Its dice use up the faces that the step
 * gives, taking each off `given`. The `rest` are asked for anew by each rule.
 */
export function silentRun(
  { rules, standIns }: Question,
  scene: Scene,
  given: number[],
  rest: () => Dice,
): Run {
  if (given.length === 0) return { rules, scene, dice: rest, listen: standIns.listen };
  const { faces } = tableFaces([...given], rules.catalog);
  const dice = (_: unknown, owner: string): Dice =>
    givenFirst(given, rest(), (die) => {
      given.shift();
      return faces({ ...die, purpose: `${owner}.${die.purpose}` });
    });
  return { rules, scene, dice, listen: standIns.listen };
}

/** Dice that `take` their faces while any are `given`, and leave the rest to `later`. */
function givenFirst(given: readonly number[], later: Dice, take: Faces): Dice {
  const faceByFace = thrownDice((die) => (given.length > 0 ? take(die) : later.roll(die.sides, die.purpose)));
  if (!(later instanceof Branches)) return faceByFace;

  // Face by face would be right here too, but would make a branch of each.
  const amount: Dice['amount'] = (notation, purpose) => {
    const fallen: number[] = [];
    // This total is of no use: the throw only finds which of the given faces are the amount's.
    thrownDice((die) => {
      if (given.length === 0) return 1;
      fallen.push(take(die));
      return fallen.at(-1) as number;
    }).amount(notation, purpose);
    return later.amountAfter(notation, fallen);
  };
  return {
    amount,
    roll: faceByFace.roll,
    check: (sides, target, purpose) => (given.length > 0 ? faceByFace : later).check(sides, target, purpose),
    total(count, sides, purpose) {
      const known = Math.min(count, given.length);
      return faceByFace.total(known, sides, purpose) + later.total(count - known, sides);
    },
    band(roll, highs, purpose) {
      if (given.length === 0) return later.band(roll, highs);
      return bandOf(typeof roll === 'number' ? faceByFace.roll(roll, purpose) : amount(roll, purpose), highs);
    },
  };
}
