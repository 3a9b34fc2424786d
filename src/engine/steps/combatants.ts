import { fold, match } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Planner } from '../plan/planner.ts';
import type { Combatant, Scene } from '../state/state.ts';

export const isFoe = (combatant: Combatant): combatant is string => typeof combatant === 'string';

/** Those in the turn order who have no sheet. */
export function foesOf({ encounter }: Scene): string[] {
  return encounter?.order.map(({ combatant }) => combatant).filter(isFoe) ?? [];
}

/** Who these names are. A foe keeps the spelling that it has, and with it the turn that it has taken. */
export function combatants(
  planner: Planner,
  typed: readonly string[],
  at: (index: number) => Refusal['path'],
): Combatant[] {
  const foes = new Map(foesOf(planner.scene).map((foe) => [fold(foe), foe]));
  const gone = new Map(planner.encounter.acted.filter(isFoe).map((foe) => [fold(foe), foe]));
  const names = planner.cast.map((member) => member.name);
  const found = new Map<Combatant, Combatant>();
  typed.forEach((each, index) => {
    const member = planner.cast[names.indexOf(match(each, names) ?? '')];
    const combatant = foes.get(fold(each)) ?? member?.id ?? gone.get(fold(each)) ?? each;
    const key = isFoe(combatant) ? fold(combatant) : combatant;
    if (found.has(key)) throw new Refusal(REFUSALS.twiceInOrder, { name: member?.name ?? each }, at(index));
    found.set(key, combatant);
  });
  return [...found.values()];
}
