import { findMember, type Member } from '../engine/cast.ts';
import type { Character } from '../engine/state.ts';
import { fold } from '../language/loose.ts';
import type { Campaign } from './campaign.ts';

/** Someone who is in the campaign, or else the latest to have left it under that name. */
export function findPastOrPresent(typed: string, campaign: Campaign): Member {
  const { characters } = campaign.state;
  const everyone = new Map<string, Character>(characters.map((each) => [fold(each.name), each]));
  const present = new Set(characters.map(({ id }) => id));
  for (let id = campaign.ledger.head().lastId; id > 0 && !everyone.has(fold(typed)); id--) {
    if (present.has(id)) continue;
    // The last entry about them is the one that took them out, and it holds all that they were.
    const [last] = campaign.log({ who: id, limit: 1 });
    const change = last?.changes.find(({ path }) => path.join() === `characters,${id}`);
    const gone = change?.before as Character | undefined;
    if (gone && !everyone.has(fold(gone.name))) everyone.set(fold(gone.name), gone);
  }
  return findMember(typed, [...everyone.values()]);
}
