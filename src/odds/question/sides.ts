import { thrownDice } from '../../dice/dice.ts';
import { planStep } from '../../engine/plan/step.ts';
import type { Rules } from '../../engine/rules.ts';
import { standingOf } from '../../engine/state/standing.ts';
import type { State } from '../../engine/state/state.ts';
import { Refusal, unlessRefused } from '../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import type { QuestionStep } from './types.ts';

/** A step whose conditions have yet to be found, since they may name the sides. */
export type PlacedStep = Omit<QuestionStep, 'if' | 'index'>;

export function isSure({ chance, conditions }: PlacedStep): boolean {
  return chance === 1 && conditions.length === 0;
}

/** What a rulebook rolls for the encounter has no bearing on who is in it. */
const anyDice = thrownDice(() => 1);

/**
 * The characters on the sides that these steps put them on, with their sheets as they are. A side's members are the
 * same down every branch, so one who only may join or leave is a member, who on some branches is not there.
 */
export function onSidesAfter(steps: readonly PlacedStep[], start: State, rules: Rules): State {
  return steps.reduce((state, step) => {
    const plan = step.kind.book
      ? undefined
      : unlessRefused(() => planStep(step, state, rules, () => anyDice));
    if (!plan) return state;
    const cast = new Map(state.characters.map((each) => [each.id, each]));
    for (const move of plan.moves) {
      const character = cast.get(move.who);
      if (!character || !('change' in move) || move.change.side === undefined) continue;
      const { side } = move.change;
      if (move.when?.(standingOf(character, plan.scene, rules.rulebooks)) === false) continue;
      if (isSure(step) || character.side === null) cast.set(move.who, { ...character, side });
      else if (side !== null && side !== character.side)
        throw new Refusal(REFUSALS.unsureSide, { name: character.name }, step.path);
    }
    return { scene: plan.scene, characters: [...cast.values()] };
  }, start);
}
