import { type Data, same, valueAt } from '../../engine/data.ts';
import { defaultSide } from '../../engine/state/sides.ts';
import type { Character } from '../../engine/state/state.ts';
import type { Wording } from '../wording.ts';
import type { Battle } from './battle.ts';
import { DEADLY } from './messages.ts';

/** A question for the lab, whose `characters` are still to be given their sheets. */
export type FightQuestion = Data & { readonly characters: readonly Pick<Character, 'name' | 'npc'>[] };

/** The fight between those who stand, from its first round: a question starts from no campaign. */
export function questionOf(
  standing: readonly Character[],
  entries: Battle['entries'],
  ours: readonly string[],
  words: Wording,
): FightQuestion {
  const namesOn = (side: string | null): string[] =>
    standing.filter((each) => each.side === side).map(({ name }) => name);
  const sides = Object.fromEntries(standing.map(({ side }) => [side, namesOn(side)]));
  const usual = standing.every((each) => each.side === defaultSide(each));
  const atRisk = ours.filter((name) => standing.some((each) => each.name === name));

  const isAmongThem = ({ fighter, entry }: Battle['entries'][number]): boolean =>
    [fighter.name, valueAt(entry, ['if', 0, 'who']) ?? fighter.name].every((name) =>
      standing.some((each) => each.name === name),
    );

  // Neighbours in the turn order who attack alike share an entry.
  const fight: (Data & { by: string[] })[] = [];
  for (const { fighter, entry } of entries.filter(isAmongThem)) {
    const last = fight.at(-1);
    if (last && same({ ...entry, by: last.by }, last)) last.by.push(fighter.name);
    else fight.push({ ...entry, by: [fighter.name] });
  }
  const any = usual && same(atRisk, sides.party) ? 'party' : atRisk;
  return {
    title: words.say(DEADLY.title),
    characters: standing.toSorted((a, b) => a.id - b.id).map(({ name, npc }) => ({ name, npc })),
    ...(!usual && { steps: [{ do: 'encounter-start', sides }] }),
    fight,
    ask: [
      { field: 'winner' },
      ...(atRisk.length > 0 ? ['dead', 'dying'].map((field) => ({ any, field })) : []),
    ],
  };
}
