import type { Lookalike } from '../../engine/rulebook/parts/exchange.ts';
import { fold, quotable } from '../../language/loose.ts';
import { format, inEachLanguage, translated, type Values, worded } from '../../language/message.ts';
import type { Reason } from '../../language/refusal.ts';
import { type ImportJob, refusalAt } from '../characters/parsed.ts';
import type { ImportQuestion } from '../questions.ts';
import { flagIn, isBlank } from './cells.ts';
import {
  type Columns,
  headed,
  NAME,
  NPC,
  OCCUPATION,
  type PartyColumn,
  PC,
  SKIP,
  wordsOf,
} from './columns.ts';
import { columnsFor } from './giving-way.ts';
import { marksNpc, marksPc } from './labels.ts';
import { DOUBTS, LABELS, MEANINGS, NOTES, REFUSALS } from './messages.ts';
import type { Spreadsheet } from './parse.ts';

const CELLS_SHOWN = 3;
const ROLE =
  /^(npcs?|png|pcs?|pg|[gd]m|player|giocatore|hidden|secret|visible|public|enemy|foe|monster|nascost.|segret.|visibile|pubblic.|nemic.|mostro)$/;

/** What each column of the sheet is; undefined for one that is not read. */
export type Placed = readonly (PartyColumn | undefined)[];

/** A column of the GM's sheet. */
interface Heading {
  readonly text: string;
  /** Its header, or its number if that is missing or repeats another. */
  readonly key: string;
  readonly cells: readonly string[];
  /** It calls someone a PC or an NPC. */
  readonly hasRoles: boolean;
  /** What the GM has said of it. */
  readonly given?: Guess;
}

interface Guess {
  readonly column?: PartyColumn;
  readonly doubt?: Reason & { readonly likely: readonly PartyColumn[] };
  /** What the header is instead of one of ours. */
  readonly lookalike?: Lookalike;
}

export function placeColumns(spreadsheet: Spreadsheet, job: ImportJob): { placed: Placed; notes: string[] } {
  const { header, rows } = spreadsheet;
  const { columns, questions, language } = job;
  const options = [{ header: SKIP, title: MEANINGS.skip }, ...columns.all].map(({ header, title }) => ({
    value: header.en,
    also: header.it,
    label: title,
  }));
  const named = (value?: string): PartyColumn | undefined =>
    columns.all.find(({ header }) => header.en === value);
  // A row with a single cell may head a section, in any column.
  const full = rows.filter(({ cells }) => cells.filter((cell) => !isBlank(cell)).length > 1);
  const headings = header.cells.map((text, at): Heading => {
    const isFirst = text && header.cells.findIndex((other) => fold(other) === fold(text)) === at;
    const cells = rows.map(({ cells }) => cells[at] ?? '').filter((cell) => !isBlank(cell) && cell !== text);
    const isRole = (cell = ''): boolean => cell !== text && (marksPc(cell) || marksNpc(cell));
    const hasRoles = full.some((row) => isRole(row.cells[at]));
    const key = isFirst ? text : String(at + 1);
    const answer = questions.given({ subject: 'columns', key, options });
    return { text, key, cells, hasRoles, given: answer ? { column: named(answer) } : undefined };
  });
  const guesses = guessColumns(headings, job);

  const placed = headings.map((heading, at) => {
    if (!heading.text && heading.cells.length === 0) return undefined;
    return named(questions.ask({ ...questionOf(heading, guesses[at] ?? {}), options, line: header.line }));
  });
  questions.requireAnswered();
  const twice = placed.find((column, at) => column && placed.indexOf(column) < at);
  if (twice) throw refusalAt(header.line, REFUSALS.columnTwice, { column: twice.label });
  if (!placed.includes(NAME) && !placed.includes(OCCUPATION)) throw refusalAt(header.line, REFUSALS.noNames);

  const lookalikes = new Set([undefined, ...guesses.map(({ lookalike }) => lookalike)]);
  const notes = [...lookalikes].flatMap((lookalike) => {
    const unread = headings.filter(
      ({ cells }, at) => cells.length > 0 && !placed[at] && guesses[at]?.lookalike === lookalike,
    );
    const values = { columns: unread.map(({ key }) => quotable(key)).join(', '), ...namesOf(lookalike) };
    return unread.length > 0 ? format(lookalike ? NOTES.lookalike : NOTES.ignored, language, values) : [];
  });
  return { placed, notes };
}

function namesOf(lookalike: Lookalike | undefined): Values {
  return lookalike ? { ours: inEachLanguage(lookalike.ours), theirs: inEachLanguage(lookalike.theirs) } : {};
}

function questionOf(heading: Heading, { column, doubt }: Guess): Omit<ImportQuestion, 'options'> {
  const { text, key, cells } = heading;
  const values = { typed: quotable(key), numbered: key !== text, sample: quotable(cells[0] ?? '') };
  const shown =
    cells.slice(0, CELLS_SHOWN).map(quotable).join(' · ') + (cells.length > CELLS_SHOWN ? ' …' : '');
  const label = worded(LABELS.column, { ...values, shown, filled: shown !== '' });
  if (!doubt) return { subject: 'columns', key, label, answer: column?.header.en ?? SKIP.en };
  const ours = translated((language) =>
    new Intl.ListFormat(language, { type: 'disjunction' }).format(
      doubt.likely.map(({ title }) => `“${title[language]}”`),
    ),
  );
  const likely = [...doubt.likely.map(({ header }) => header.en), SKIP.en];
  const reason = { message: doubt.message, values: { ...values, ours, ...doubt.values } };
  return { subject: 'columns', key, label, doubt: { ...reason, likely } };
}

/** The GM's word comes first, then what a header says outright, then what one only resembles. */
function guessColumns(headings: readonly Heading[], { columns, campaign }: ImportJob): Guess[] {
  const words = headings.map(({ text }) => wordsOf(text));
  const meanings = headings.map(({ text, given, hasRoles }) => ({
    text,
    isGiven: given !== undefined,
    meant: given
      ? [given.column ?? []].flat()
      : columns.meant(text).filter(({ givesWay }) => !(givesWay && hasRoles)),
  }));
  const read = columnsFor(meanings, columns, campaign);
  const meant = meanings.map(({ text, meant }) =>
    headed(
      text,
      meant.filter((column) => read.includes(column)),
    ),
  );
  const hasSheet = ({ path: [book] }: PartyColumn): boolean =>
    columns.all.every((each) => each.path[0] !== book || !each.required || meant.flat().includes(each));

  const chosen = headings.map(({ given }) => given?.column);
  const taken = new Set(chosen);
  const outright = headings.map(({ cells, given }, at): Guess | undefined => {
    if (given) return given;
    const [own = [], candidates = []] = [words[at], meant[at]];
    for (const column of candidates.length > 0 ? candidates : read) {
      const { lookalike } = column.declared ?? {};
      const match = lookalike?.matches(own, words);
      if (match && match !== 'maybe') return { lookalike };
      if (match && candidates.length > 0)
        return { doubt: { message: DOUBTS.lookalike, values: namesOf(lookalike), likely: candidates } };
    }
    if (candidates.length === 0) return undefined;
    const free = candidates.filter((column) => !taken.has(column));
    const [column, rival] = free.filter((each) => each.required || hasSheet(each));
    if (column && !rival) {
      taken.add(column);
      return { column };
    }
    const isSettled = (each: PartyColumn): boolean =>
      chosen.includes(each) || (taken.has(each) && !!each.givesWay);
    if (cells.length === 0 || candidates.every(isSettled)) return {};
    return { doubt: { message: free.length > 0 ? DOUBTS.which : DOUBTS.twice, likely: candidates } };
  });

  // Of a rulebook that gives way, a header can only resemble what the campaign's own sheets need.
  const played = campaign.rules.inUse(campaign.state).map(({ name }) => name);
  const unlikely = columns.all.filter(
    ({ givesWay, required, path: [book = ''] }) => givesWay && !(required && played.includes(book)),
  );
  const ruledOut = new Set([...taken, ...unlikely]);
  const guessed = headings.map((heading, at) => outright[at] ?? resemblance(heading, columns, ruledOut));
  const likely = lacking(headings, guessed, columns);
  const guesses = guessed.map((guess, at): Guess => {
    const isSpare = !outright[at] && !guess.doubt && headings[at]?.cells.some((cell) => /^\d/.test(cell));
    return isSpare && likely.length > 0 ? { doubt: { message: DOUBTS.lacking, likely } } : guess;
  });
  if (taken.has(NAME) || taken.has(OCCUPATION) || guesses.some(({ doubt }) => doubt?.likely.includes(NAME)))
    return guesses;
  // In a list of NPCs, the names may stand under "NPC".
  const first = headings.findIndex(
    ({ cells, given }, at) =>
      !given &&
      guesses[at]?.doubt?.message !== DOUBTS.secret &&
      [undefined, NPC, PC].includes(guesses[at]?.column) &&
      cells.some((cell) => /\p{L}/u.test(cell) && flagIn(cell) === undefined),
  );
  return first < 0 ? guesses : guesses.with(first, { doubt: { message: DOUBTS.names, likely: [NAME] } });
}

/** What the sheets that are partly filled in need, and no column seems to hold. */
function lacking(headings: readonly Heading[], guesses: readonly Guess[], { all }: Columns): PartyColumn[] {
  const begun = guesses.flatMap(({ column }, at) =>
    column && headings[at]?.cells.length ? column.path[0] : [],
  );
  const offered = guesses.flatMap(({ column, doubt }) => column ?? doubt?.likely ?? []);
  return all.filter(
    (column) => column.required && begun.includes(column.path[0]) && !offered.includes(column),
  );
}

function resemblance(heading: Heading, columns: Columns, taken: ReadonlySet<unknown>): Guess {
  const { text, cells, hasRoles } = heading;
  if (cells.length === 0) return {};
  // Ticks under a header such as "Hidden" may be all that keeps someone from the players' screens.
  const isTicks = cells.every((cell) => flagIn(cell) !== undefined);
  const mayHide =
    isTicks && !taken.has(NPC) && !taken.has(PC) && wordsOf(text).some((word) => ROLE.test(word));
  if (mayHide || hasRoles) return { doubt: { message: DOUBTS.secret, likely: [NPC, PC] } };
  const likely = columns
    .resembled(text)
    .filter(
      (column) => !taken.has(column) && column !== OCCUPATION && (column.form.type !== 'flag' || isTicks),
    );
  return likely.length > 0 ? { doubt: { message: DOUBTS.which, likely } } : {};
}
