import type { Step } from '../plan/step-kind.ts';
import type { RulebookSet } from '../rulebook/set.ts';
import { standingOf } from './standing.ts';
import type { Place, State } from './state.ts';

/** Someone in the battle, as the turn order shows them. */
export interface Turn extends Place {
  readonly name: string;
  /** They have started a turn in this round. */
  readonly acted: boolean;
  readonly dead: boolean;
}

/** Everyone in the battle: those whom the GM has placed, then the rest. */
export function turnOrder({ scene, characters }: State, { rulebooks }: RulebookSet): Turn[] {
  if (scene.encounter?.kind !== 'battle') return [];
  const { order } = scene.encounter;
  const acted = new Set(scene.encounter.acted);
  const placed = new Set(order.map(({ combatant }) => combatant));
  const present = new Map(characters.filter(({ side }) => side !== null).map((each) => [each.id, each]));
  const unplaced = [...present.keys()].filter((id) => !placed.has(id));

  return [...order, ...unplaced.map((id) => ({ combatant: id, initiative: null }))].flatMap((place) => {
    const { combatant } = place;
    const turn = { ...place, acted: acted.has(combatant) };
    if (typeof combatant === 'string') return { ...turn, name: combatant, dead: false };
    const character = present.get(combatant);
    if (!character) return [];
    return { ...turn, name: character.name, dead: standingOf(character, scene, rulebooks).dead };
  });
}

/** The step that moves a battle on: the turn of the first who has not acted, or else a new round. */
export function nextTurn(
  state: State,
  rules: RulebookSet,
  order = turnOrder(state, rules),
): Step | undefined {
  if (state.scene.encounter?.kind !== 'battle') return undefined;
  const next = order.find(({ acted, dead }) => !acted && !dead);
  if (!next) return { do: 'round-start' };
  return { do: 'turn-start', [typeof next.combatant === 'string' ? 'foe' : 'who']: next.name };
}
