import { copiesOf } from './initiative.ts';
import type { Attack, Character } from './state.ts';

type Fighter = Pick<Character, 'name' | 'npc' | 'side' | 'attack'>;

/** Their own, or else that of another copy of the same foe, so that reinforcements need not be asked for theirs. */
export function attackOf(fighter: Fighter, others: readonly Fighter[]): Attack | undefined {
  const kind = copiesOf(fighter.name, fighter);
  return (
    fighter.attack ?? others.find((each) => each.attack && kind && copiesOf(each.name, each) === kind)?.attack
  );
}
