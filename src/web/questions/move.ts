import type { SavedQuestion } from '../../api/questions/api.ts';
import { tidy } from '../../language/loose.ts';
import { read, write } from '../client/stored.ts';
import { choose } from './chosen.ts';
import { alike, EditStore, isEdited, SAVED } from './edits.ts';
import { followedKey } from './followed.ts';
import { moveHistory } from './history.ts';

interface Move {
  /** Where it was in the lab, unless it came in a link. */
  readonly from?: string;
  readonly name: string;
  /** What was saved, unless it was only renamed. */
  readonly saved?: SavedQuestion;
  /** The GM agreed to replace the saved question of that name. */
  readonly replaces?: boolean;
}

/** Opens a question under the name that the campaign now has for it, with all that the browser held of it. */
export function moveQuestion(campaign: string, { from = '', name, saved, replaces }: Move): void {
  const store = new EditStore(campaign);
  const to = SAVED + tidy(name);
  const [left, displaced] = [store.get(from), from === to ? undefined : store.get(to)];
  // The copy stays, so that the question is still here if the step is undone. Another tab may have gone on editing.
  const edits = saved ? { now: left && isEdited(left) ? left.now : saved, base: saved } : left;
  const isSame = displaced && edits && alike(displaced.now, edits.now);
  if (displaced && !isSame && (isEdited(displaced) || !replaces)) store.add(displaced.now);
  store.set(from, undefined);
  store.set(to, edits);
  moveHistory(campaign, from, to, saved);

  const followed = read(sessionStorage, followedKey(campaign, from));
  write(sessionStorage, followedKey(campaign, from), undefined);
  write(sessionStorage, followedKey(campaign, to), followed);
  choose(campaign, to);
}
