import { type Dice, thrownDice } from '../../dice/dice.ts';
import { parseAmount, rollAmount } from '../../dice/notation.ts';
import { tableFaces } from '../../engine/explain/explanation.ts';
import type { Run } from '../../engine/play/move.ts';
import type { Scene } from '../../engine/state/state.ts';
import type { Question } from './question.ts';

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
  const dice = (_: unknown, owner: string): Dice => {
    const later = rest();
    const first = thrownDice((die) => {
      given.shift();
      return faces({ ...die, purpose: `${owner}.${die.purpose}` });
    });
    const both: Dice = {
      amount: (notation, purpose) => rollAmount(parseAmount(notation), both, purpose),
      roll: (sides, purpose) => (given.length > 0 ? first : later).roll(sides, purpose),
      check: (sides, target, purpose) => (given.length > 0 ? first : later).check(sides, target, purpose),
      total(count, sides, purpose) {
        const known = Math.min(count, given.length);
        return first.total(known, sides, purpose) + later.total(count - known, sides, purpose);
      },
    };
    return both;
  };
  return { rules, scene, dice, listen: standIns.listen };
}
