import { findMember, type Member } from '../engine/cast.ts';
import type { Character, CharacterId } from '../engine/state.ts';
import { fold } from '../language/loose.ts';
import type { Campaign } from './campaign.ts';
import type { Entry } from './ledger.ts';

export interface FormerCharacter extends Character {
  /** Of the entry that took them out. */
  readonly left: Pick<Entry, 'kind' | 'day'>;
}

/** Everyone who was in the campaign and is not, as they were at the end. The latest to have joined comes first. */
export function* formerCharacters(campaign: Campaign): Generator<FormerCharacter> {
  const present = new Set(campaign.state.characters.map(({ id }) => id));
  for (let id: CharacterId = campaign.ledger.head().lastId; id > 0; id--) {
    if (present.has(id)) continue;
    // The last entry about them is the one that took them out, and it holds all that they were.
    const [last] = campaign.log({ who: id, limit: 1 });
    const change = last?.changes.find(({ path }) => path.join() === `characters,${id}`);
    if (last && change) yield { ...(change.before as Character), left: { kind: last.kind, day: last.day } };
  }
}

/** Someone who is in the campaign, or else the latest to have left it under that name. */
export function findPastOrPresent(typed: string, campaign: Campaign): Member {
  const everyone = new Map<string, Character>(
    campaign.state.characters.map((each) => [fold(each.name), each]),
  );
  for (const gone of everyone.has(fold(typed)) ? [] : formerCharacters(campaign)) {
    if (!everyone.has(fold(gone.name))) everyone.set(fold(gone.name), gone);
    if (everyone.has(fold(typed))) break;
  }
  return findMember(typed, [...everyone.values()]);
}
