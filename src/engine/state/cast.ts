import { chooseBy, fold } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Rulebook } from '../rulebook/definition.ts';
import type { Character, Scene } from './state.ts';

/** What no die can change about a character. Of `sheets`, only the names count. */
export type Member = Pick<Character, 'id' | 'name' | 'npc'> & {
  readonly sheets: Readonly<Record<string, unknown>>;
};

/** All that planning a step may look at. It holds no sheet's values, so one plan serves every fall of the dice. */
export interface PlanningState {
  readonly scene: Scene;
  readonly characters: readonly Member[];
}

export function findMember<M extends Member>(typed: string, cast: readonly M[]): M {
  return chooseBy('name', typed, cast, REFUSALS.unknownCharacter);
}

export function requireFreeName(name: string, cast: readonly Pick<Member, 'name'>[]): void {
  const folded = fold(name);
  const holder = cast.find((member) => fold(member.name) === folded);
  if (holder) throw new Refusal(REFUSALS.nameTaken, { name: holder.name });
}

export function requireSheet(member: Member, book: Pick<Rulebook, 'name'>): void {
  if (!member.sheets[book.name]) throw new Refusal(REFUSALS.noSheet, { name: member.name, sheet: book.name });
}
