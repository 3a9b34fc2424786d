import { thrownDice } from '../../dice/dice.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Data } from '../data.ts';
import { REFUSALS } from '../messages/refusals.ts';
import { Planner } from '../plan/planner.ts';
import type { MomentName } from '../rulebook/definition.ts';
import type { Rules } from '../rules.ts';
import type { Character, Scene } from '../state/state.ts';
import { type Run, requirePreconditions, runPlan } from './move.ts';

/** A character after their sheets have answered a moment of bookkeeping, with no dice and no links. */
export function afterMoment(
  moment: MomentName,
  character: Character,
  scene: Scene,
  rules: Rules,
  { given, tell }: { readonly given?: Data } & Pick<Run, 'tell'> = {},
): Character {
  const planner = new Planner(rules, { scene, characters: [character] });
  planner.moment(moment, [character], undefined, given);
  const cast = new Map([[character.id, character]]);
  requirePreconditions(planner, cast, scene, rules);
  const noDice = thrownDice(() => {
    throw new Refusal(REFUSALS.diceByHand, { moment });
  });
  runPlan(planner, cast, { rules, scene, links: [], tell, dice: () => noDice });
  return cast.get(character.id) as Character;
}
