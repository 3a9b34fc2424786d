/** Who is in a question, and what its names and sides mean. */
import type { Data } from '../../api/api.ts';
import { isRecord, same } from '../../engine/data.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import { fold, match } from '../../language/loose.ts';
import { newcomerNames, stemOf } from '../../language/numbering.ts';
import { asData, without } from '../forms/values.ts';
import type { Names, QuestionDraft } from './draft.ts';

export const [PARTY, FOES] = ['party', 'foes'];
export const MOST_COPIES = 100;

/** One person. A character with a `count` stands for several. */
export interface Member {
  readonly name: string;
  readonly side: string | undefined;
  readonly character: Data;
}

export interface Cast {
  readonly members: readonly Member[];
  readonly names: readonly string[];
  readonly sides: readonly string[];
  /** `Bandit*` for each character who has, or may come to have, copies. */
  readonly kinds: readonly string[];
  /** Those whom these names mean. */
  named(names: Names | undefined): Member[];
}

export function countOf({ count }: Data): number {
  return typeof count === 'number' ? Math.max(1, Math.min(count, MOST_COPIES)) : 1;
}

export function castOf({ characters, steps, vary }: QuestionDraft): Cast {
  const opening = steps.find((step) => /encounter-start$/.test(String(step.do)));
  const given = isRecord(opening?.sides) ? Object.entries(opening.sides) : undefined;
  const members: Member[] = [];
  for (const character of characters) {
    const taken = members.map(({ name }) => name);
    for (const name of newcomerNames(String(character.name), countOf(character), taken)) {
      const placed = given?.find(([, names]) => match(name, [names].flat().map(String)))?.[0];
      members.push({ name, character, side: given ? placed : character.npc ? FOES : PARTY });
    }
  }
  const varies = ({ name }: Data): boolean =>
    vary.some(({ who, field }) => who === name && field === 'count');
  const means = (typed: string, { name, side = '' }: Member): boolean =>
    [name, side, `${stemOf(name)}*`].some((each) => fold(each) === fold(typed));
  return {
    members,
    names: members.map(({ name }) => name),
    sides: [...new Set(members.flatMap(({ side }) => side ?? []))],
    kinds: characters.flatMap((each) =>
      countOf(each) > 1 || varies(each) ? `${stemOf(String(each.name))}*` : [],
    ),
    named: (names = []) =>
      members.filter((each) => [names].flat().some((typed) => means(String(typed), each))),
  };
}

/** Without the count and the side, which are the question's. A GM's rulebook may be called `count`. */
export function personOf(character: Data): Data {
  return without(character, 'npc', ...(isRecord(character.count) ? [] : ['count']));
}

export function isCopyOf(live: Data, character: Data): boolean {
  return same(personOf(live), personOf(character));
}

/** The same place in the question, with another name and other sheets. */
export function withPerson(character: Data, person: Data): Data {
  const place = without(character, ...Object.keys(personOf(character)));
  return { name: person.name, ...place, ...personOf(person) };
}

/** By rulebook: the sheets themselves, or what starts them. */
export function sheetsOf(character: Data): Data {
  return asData(character.sheets ?? character);
}

/** Whether each of them has a sheet for a rulebook. */
export function allHave(members: readonly Member[], rulebook: string | undefined): boolean {
  return !rulebook || members.every(({ character }) => rulebooksOf(character).includes(rulebook));
}
