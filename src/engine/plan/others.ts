import * as z from 'zod';
import { mapWithin } from '../../language/refusal.ts';
import type { Data } from '../data.ts';
import type { Fields, Handler, Rule, Rulebook, Standing } from '../rulebook/definition.ts';
import { name } from '../schema/fields.ts';
import { findMember, type PlanningState, requireSheet } from '../state/cast.ts';
import { MOST_CHARACTERS } from '../state/state.ts';
import type { SheetMove } from './plan.ts';

const names = z.array(name()).max(MOST_CHARACTERS);
const NAMING = {
  target: names.min(1).meta({ characters: true }),
  witnesses: names.meta({ characters: true }).optional(),
};

/** The field in which a step names the others whom it can affect. */
export function othersField({ others }: Handler<Data>): Fields {
  return others ? { [others.who]: NAMING[others.who] } : {};
}

/** One move for each of those whom a handler can affect, in the campaign's order. */
export function movesForOthers(
  book: Rulebook,
  { who, rule }: NonNullable<Handler<Data>['others']>,
  input: Data,
  { scene, characters }: PlanningState,
): SheetMove['others'] {
  const typed = input[who] as readonly string[] | undefined;
  const named = new Set(
    mapWithin([who], typed ?? [], (each) => {
      const member = findMember(each, characters);
      requireSheet(member, book);
      return member;
    }),
  );
  const sees = ({ dead, unconscious, away, shelved, side }: Standing): boolean =>
    !(dead || unconscious || away || shelved) && (side !== null || !scene.encounter);
  const moves = characters
    .filter((member) => (typed ? named.has(member) : member.sheets[book.name]))
    .map(({ id }) => ({ who: id, book, rule: rule as Rule<Data>, input, when: typed ? undefined : sees }));
  return { who, moves };
}

/** The moves that follow from one call of `affect`. Nobody is a witness of themselves. */
export function affected({ who: source, others }: SheetMove, passed: Data): SheetMove[] {
  return (others?.moves ?? [])
    .filter(({ who }) => who !== source || others?.who === 'target')
    .map((move) => ({ ...move, passed }));
}
