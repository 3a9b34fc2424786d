import type { Translated } from './message.ts';
import { Refusal } from './refusal.ts';

/** Text as it is kept: accents composed, single spaces, none at the ends. */
export function tidy(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Two names are the same name when they fold alike. */
export function fold(text: string): string {
  return tidy(text).toLowerCase();
}

/** Looser still: without accents or separators, so that `New side` finds `newSide`. */
export function bare(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\s_'’-]/gu, '')
    .toLowerCase();
}

/** The one option that `typed` means, if there is just one. */
export function match<Option extends string>(typed: string, options: readonly Option[]): Option | undefined {
  if (options.includes(typed as Option)) return typed as Option;
  for (const plain of [fold, bare]) {
    const wanted = plain(typed);
    const found = options.filter((option) => plain(option) === wanted);
    if (found.length === 1) return found[0];
  }
  return undefined;
}

const LONGEST_QUOTED = 60;
const MOST_LISTED = 15;

/** Someone's text, cut to a length that a message can quote. */
export function quotable(text: string): string {
  return text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text;
}

export function nearest(typed: string, options: readonly string[]): string | undefined {
  const wanted = bare(quotable(typed));
  let best: string | undefined;
  // Past one slip in three letters it is another word, and a guess would mislead.
  let least = Math.max(1, Math.round(wanted.length / 3)) + 1;
  for (const option of options) {
    const known = bare(option);
    const edits = wanted.length > 2 && known.includes(wanted) ? 1 : distance(wanted, known);
    if (edits < least && edits < Math.max(wanted.length, known.length)) [best, least] = [option, edits];
  }
  return best;
}

/** Letters added, dropped, changed or swapped with the next, one row at a time. */
export function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column);
  let earlier = row;
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const [diagonal = 0, above = 0] = [row[j], row[j + 1]];
      const swapped = from[i] === to[j - 1] && from[i - 1] === to[j] ? (earlier[j - 1] ?? 0) : Infinity;
      next.push(Math.min(diagonal + Number(from[i] !== to[j]), above + 1, (next[j] ?? 0) + 1, swapped + 1));
    }
    [earlier, row] = [row, next];
  }
  return row[to.length] ?? 0;
}

export const HINT = {
  en: '{hint, select, near { Did you mean “{options}”?} list { Choose from: {options}.} other {}}',
  it: '{hint, select, near { Intendevi “{options}”?} list { Scegli tra: {options}.} other {}}',
};

/** The option that `typed` means, or the refusal `unknown` (which may quote `{typed}`) with a suggestion. */
export function choose<T extends string>(typed: string, options: readonly T[], unknown: Translated): T {
  const found = match(typed, options);
  if (found !== undefined) return found;
  throw unknownAmong(typed, options, unknown);
}

/** The same for options that are known by one of their fields. */
export function chooseBy<Key extends string, Option extends Readonly<Record<Key, string>>>(
  key: Key,
  typed: string,
  options: readonly Option[],
  unknown: Translated,
): Option {
  const names = options.map((option): string => option[key]);
  return options[names.indexOf(choose(typed, names, unknown))] as Option;
}

/** The refusal `unknown`, which suggests `near`, or else lists the options if they are few. */
export function unknownAmong(
  typed: string,
  options: readonly string[],
  unknown: Translated,
  near = nearest(typed, options),
): Refusal {
  const listed = options.length > 0 && options.length <= MOST_LISTED;
  // A text that words `hint` for itself gets no second one.
  const hinted = (language: keyof Translated): string =>
    unknown[language] + (unknown[language].includes('{hint,') ? '' : HINT[language]);
  return new Refusal(
    { en: hinted('en'), it: hinted('it') },
    {
      typed: quotable(typed),
      hint: near ? 'near' : listed ? 'list' : 'none',
      options: near ?? (listed ? options.join(', ') : ''),
    },
  );
}
