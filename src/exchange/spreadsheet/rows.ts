import { fold, quotable } from '../../language/loose.ts';
import { format, type Message, worded } from '../../language/message.ts';
import type { ImportJob } from '../characters/parsed.ts';
import type { ImportQuestion } from '../questions.ts';
import { flagIn, isBlank, isUnticked } from './cells.ts';
import { type Columns, isOnSheet, NAME, NPC, OCCUPATION, type PartyColumn, PC } from './columns.ts';
import type { Placed } from './header.ts';
import { isLabel, marksNpc, mayBeExtreme, mentionsNpc, says } from './labels.ts';
import { DOUBTS, LABELS, NOTES, ROW_KINDS } from './messages.ts';
import type { Row, Spreadsheet } from './parse.ts';

type Kind = keyof typeof ROW_KINDS;
const OPTIONS = Object.entries(ROW_KINDS).map(([value, label]) => ({ value, label }));

/** A spreadsheet whose columns are known. */
type Mapped = Spreadsheet & { readonly placed: Placed };

/** A row that is a character. */
export interface CharacterRow extends Row {
  readonly name: string;
  readonly occupation: string;
  readonly npc: boolean;
}

/** What a row seems to be, and the text that it goes by. */
interface Guess {
  readonly text: string;
  readonly kind?: Kind;
  readonly doubt?: Message;
}

/** Tells characters from headings, sums and repeated headers. Whoever may be an NPC is one, or is asked about. */
export function placeRows(
  spreadsheet: Mapped,
  { columns, questions, language }: ImportJob,
): { characters: CharacterRow[]; notes: string[] } {
  const characters: CharacterRow[] = [];
  const noted = new Map<string, string[]>();
  let underNpcs = mentionsNpc(cellIn(spreadsheet.header, NAME, spreadsheet));

  for (const row of [...spreadsheet.titles, ...spreadsheet.rows]) {
    const isTitle = row.number < spreadsheet.header.number;
    const guess = isTitle ? readTitle(row, spreadsheet) : readRow(row, spreadsheet, columns, characters);
    if (!guess) continue;
    const question = questionOf(row, guess);
    const isNamed = questions.given(question) !== undefined;
    const isPlain = question.answer === 'character' && !isNamed;
    const kind = isPlain ? 'character' : questions.ask(question);

    if (kind === 'npcs' || kind === 'pcs') underNpcs = kind === 'npcs';
    if (kind && kind !== 'character') noted.set(kind, [...(noted.get(kind) ?? []), quotable(question.key)]);
    if (kind !== 'character' && kind !== 'npc') continue;
    // An answer for all rows at once leaves a heading of NPCs in force.
    const isImplied = !isNamed && (underNpcs || spreadsheet.placed.includes(PC));
    const stated = statedNpc(row, spreadsheet);
    const npc = kind === 'npc' || (typeof stated === 'boolean' ? stated : isImplied);
    const [name, occupation] = [cellIn(row, NAME, spreadsheet), cellIn(row, OCCUPATION, spreadsheet)];
    characters.push({ ...row, name, occupation, npc });
  }
  questions.requireAnswered();
  const notes = [...noted].map(([kind, rows]) =>
    format(NOTES.rows, language, { kind, rows: rows.join(', ') }),
  );
  return { characters, notes };
}

function questionOf({ number, line }: Row, { text, kind, doubt }: Guess): ImportQuestion {
  const values = { name: quotable(text), named: text !== '', number, sideways: !line };
  return {
    subject: 'rows',
    key: text || String(number),
    label: worded(LABELS.row, values),
    options: OPTIONS,
    answer: kind,
    doubt: doubt ? { message: doubt, values, likely: Object.keys(ROW_KINDS) } : undefined,
    line,
  };
}

function cellIn({ cells }: Row, column: PartyColumn, { placed }: Mapped): string {
  return cells[placed.indexOf(column)] ?? '';
}

/** What someone typed or ticked in the column for it. A cell that says neither yes nor no is left as text. */
function statedNpc(row: Row, spreadsheet: Mapped): boolean | string | undefined {
  for (const column of [NPC, PC]) {
    const cell = cellIn(row, column, spreadsheet);
    if (isBlank(cell) || isUnticked(cell)) continue;
    const flag = flagIn(cell);
    if (flag !== undefined) return flag === (column === NPC);
    return marksNpc(cell) || (says(cell, 'pcs') ? false : cell);
  }
  return undefined;
}

function headingOf(text: string): Guess | undefined {
  const kind = (['npcs', 'pcs'] as const).find((each) => says(text, each));
  return kind && { text, kind };
}

function readTitle({ cells }: Row, { placed }: Mapped): Guess | undefined {
  const text = cells.filter(Boolean).join(' ');
  if (says(text, 'npcs')) return { text, kind: 'npcs' };
  const isSaidBelow = placed.includes(NPC) || placed.includes(PC);
  return mentionsNpc(text) && !isSaidBelow ? { text, doubt: DOUBTS.title } : undefined;
}

/** Undefined for a row that holds nothing of ours. */
function readRow(row: Row, spreadsheet: Mapped, columns: Columns, above: readonly Row[]): Guess | undefined {
  const { placed, header } = spreadsheet;
  const name = cellIn(row, NAME, spreadsheet) || cellIn(row, OCCUPATION, spreadsheet);
  const echoes = (at: number): boolean => fold(row.cells[at] ?? '') === fold(header.cells[at] ?? '');
  const scored = placed.flatMap((column, at) => (isOnSheet(column) ? [at] : []));
  if (scored.length > 0 ? scored.every(echoes) : echoes(placed.indexOf(NAME)) && name)
    return mentionsNpc(name) ? { text: name, kind: 'npcs' } : headingOf(name);

  const filled = row.cells
    .map((cell, at) => ({ cell, column: placed[at] }))
    .filter(({ cell, column }) => !isBlank(cell) && !(column?.form.type !== 'number' && isUnticked(cell)));
  const first = filled[0]?.cell ?? '';
  const hasScores = filled.some(({ column }) => isOnSheet(column));
  if (filled.length === 0) return undefined;
  const stated = statedNpc(row, spreadsheet);
  if (name && typeof stated === 'boolean') return { text: name, kind: 'character' };

  // A heading or a sum may have its label in any column.
  const text = name || (/\p{L}/u.test(first) ? first : '');
  if (says(text, 'sum')) return above.length > 0 ? { text, kind: 'skip' } : { text, doubt: DOUBTS.label };
  const heading = !hasScores || filled.length === 1 ? headingOf(text) : undefined;
  if (heading) return heading;
  if (!name) return hasScores || mentionsNpc(text) ? { text: '', doubt: DOUBTS.nameless } : undefined;
  const needsScores = placed.some((column) => isOnSheet(column) && !column?.givesWay);
  if (!hasScores && needsScores) return { text, doubt: DOUBTS.bare };
  if (mentionsNpc(name) || marksNpc(cellIn(row, OCCUPATION, spreadsheet))) return { text, kind: 'npc' };
  if (stated !== undefined) return { text, doubt: DOUBTS.role };
  const repeats = (at: number): boolean => above.some(({ cells }) => cells[at] === row.cells[at]);
  const isExtreme = mayBeExtreme(name) && above.length > 1 && scored.every(repeats);
  return isExtreme || isLabel(name, columns) ? { text, doubt: DOUBTS.label } : { text, kind: 'character' };
}
