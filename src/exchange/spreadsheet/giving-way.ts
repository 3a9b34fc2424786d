import type { Campaign } from '../../campaign/campaign.ts';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import { type Columns, isOnSheet, type PartyColumn, wordsOf } from './columns.ts';

/** A column of the GM's sheet, and those of ours that its header may mean. */
export interface Meaning {
  readonly text: string;
  readonly meant: readonly PartyColumn[];
  /** The GM has said so. */
  readonly isGiven: boolean;
}

/**
 * The columns that a sheet's headers are read as. Many games have a "level", so those of a rulebook that
 * gives way count only in a sheet that is for its game, and that has all that the rulebook needs.
 */
export function columnsFor(
  meanings: readonly Meaning[],
  { all }: Columns,
  campaign: Campaign,
): PartyColumn[] {
  const { rules, state } = campaign;
  const meant = meanings.flatMap((each) => each.meant);
  const played = rules.inUse(state);
  const others = [...played, ...rules.rulebooks.filter((book) => !book.givesWay && meant.some(of(book)))];

  const isNamed = (book: Rulebook): boolean =>
    meanings.some(
      ({ text, meant, isGiven }) =>
        meant.some(of(book)) && (isGiven || wordsOf(text)[0] === wordsOf(book.name)[0]),
    );
  const isWhole = (book: Rulebook): boolean =>
    all.filter(of(book)).every((column) => !column.required || meant.includes(column));
  const isItsGame = (book: Rulebook): boolean =>
    others.length === 0 ||
    others.some((other) => other === book || comesWith(book, other) || comesWith(other, book));

  const newer = rules.rulebooks.filter(({ givesWay }) => givesWay);
  const named = newer.filter(isNamed);
  const possible = newer.filter((book) => !named.includes(book) && isWhole(book) && isItsGame(book));
  // Of those that the campaign does not play, and that need the same column, the one that knows the most headers has it.
  const needed = (book: Rulebook): Meaning[] =>
    meanings.filter(({ meant }) => meant.some((column) => column.required && of(book)(column)));
  const known = (book: Rulebook): number => meanings.filter(({ meant }) => meant.some(of(book))).length;
  const ranked = [...named, ...possible.toSorted((a, b) => known(b) - known(a))];
  const read = ranked.filter(
    (book, at) =>
      named.includes(book) ||
      played.includes(book) ||
      !ranked.slice(0, at).some((other) => needed(other).some((each) => needed(book).includes(each))),
  );
  const unread = newer.filter((book) => !read.includes(book));
  return all.filter((column) => !unread.some((book) => of(book)(column)));
}

function of({ name }: Rulebook): (column: PartyColumn) => boolean {
  return (column) => isOnSheet(column) && column.path[0] === name;
}

function comesWith({ screens }: Rulebook, { name, replaces }: Rulebook): boolean {
  return screens?.comesWith?.some((each) => each === name || each === replaces) ?? false;
}
