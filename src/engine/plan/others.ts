import * as z from 'zod';
import { mapWithin } from '../../language/refusal.ts';
import type { Data } from '../data.ts';
import type { Fields, Handler, Others, Rule, Rulebook, Standing } from '../rulebook/definition.ts';
import { name } from '../schema/fields.ts';
import { formOf } from '../schema/form.ts';
import { findMember, type Member, type PlanningState, requireSheet } from '../state/cast.ts';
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

/** Whether a step's `target` names characters. A rulebook may have a `target` that is a number. */
export function hasOwnTarget({ target }: Fields): boolean {
  return Boolean(target && formOf(target).characters);
}

/** Those whom the step names in its `othersField`, if it does, in the campaign's order. */
export function namedOthers(
  book: Rulebook,
  { who }: Others<Data>,
  input: Data,
  cast: readonly Member[],
): Member[] | undefined {
  const typed = input[who] as readonly string[] | undefined;
  if (!typed) return undefined;
  const named = mapWithin([who], typed, (each) => {
    const member = findMember(each, cast);
    requireSheet(member, book);
    return member;
  });
  return [...new Set(named)].sort((a, b) => a.id - b.id);
}

/** One move for each of those who are `named`, or else for each who could be a witness. */
export function movesForOthers(
  book: Rulebook,
  { who, rule }: Others<Data>,
  input: Data,
  named: readonly Member[] | undefined,
  { scene, characters }: PlanningState,
): SheetMove['others'] {
  const sees = ({ dead, unconscious, away, shelved, side }: Standing): boolean =>
    !(dead || unconscious || away || shelved) && (side !== null || !scene.encounter);
  const moves = (named ?? characters.filter(({ sheets }) => sheets[book.name])).map(({ id }) => ({
    who: id,
    book,
    rule: rule as Rule<Data>,
    input,
    when: named ? undefined : sees,
  }));
  return { who, moves };
}

/** The moves that follow from one call of `affect`. Nobody is a witness of themselves. */
export function affected({ who: source, others }: SheetMove, passed: Data): SheetMove[] {
  return (others?.moves ?? [])
    .filter(({ who }) => who !== source || others?.who === 'target')
    .map((move) => ({ ...move, passed }));
}
