import { findMember, type Member } from '../engine/state/cast.ts';
import type { Character, CharacterId } from '../engine/state/state.ts';
import { fold } from '../language/loose.ts';
import type { Campaign } from './campaign.ts';
import type { Entry } from './ledger.ts';

export interface FormerCharacter extends Character {
  /** Of the entry that took them out. */
  readonly left: Pick<Entry, 'seq' | 'kind' | 'day'>;
}

/** Everyone who was in the campaign and is not, as they were at the end. The latest to have joined comes first. */
export function* formerCharacters(campaign: Campaign): Generator<FormerCharacter> {
  const present = new Set(campaign.state.characters.map(({ id }) => id));
  // One entry can take out a thousand, and is read once for them all.
  const read = new Map<CharacterId, FormerCharacter>();
  for (let id = campaign.ledger.head().lastId; id > 0; id--) {
    if (present.has(id)) continue;
    // The last entry about them is the one that took them out, and it holds all that they were.
    const [later] = campaign.log({ who: id, after: read.get(id)?.left.seq, limit: 1 });
    for (const gone of later ? takenOutBy(later) : []) read.set(gone.id, gone);
    const gone = read.get(id);
    if (gone) yield gone;
  }
}

function takenOutBy({ changes, seq, kind, day }: Entry): FormerCharacter[] {
  return changes
    .filter(({ path, after }) => path.length === 2 && path[0] === 'characters' && after === undefined)
    .map(({ before }) => ({ ...(before as Character), left: { seq, kind, day } }));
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
