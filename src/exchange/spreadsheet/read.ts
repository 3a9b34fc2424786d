import { type Data, isRecord, valueAt, withValueAt } from '../../engine/data.ts';
import { translated } from '../../language/message.ts';
import { retirementOf, splitLuck } from '../../rulebooks/retirement/import/dcc.ts';
import {
  labelOf,
  type ParsedCharacter,
  type ParsedParty,
  refusalAt,
  requireFew,
} from '../characters/parsed.ts';
import type { ImportQuestions } from '../questions.ts';
import { isAmbiguous, isBlank, valueIn } from './cells.ts';
import { type Columns, isOnSheet, type PartyColumn } from './columns.ts';
import { placeColumns } from './header.ts';
import { REFUSALS } from './messages.ts';
import type { Spreadsheet } from './parse.ts';
import { type CharacterRow, placeRows } from './rows.ts';

/** A party spreadsheet. Empty cells mean no such sheet. */
export function readSpreadsheet(
  spreadsheet: Spreadsheet,
  columns: Columns,
  questions: ImportQuestions,
): ParsedParty {
  const { placed, notes } = placeColumns(spreadsheet, columns, questions);
  const rows = placeRows({ ...spreadsheet, placed }, columns, questions);
  requireFew(rows.characters.length);
  const characters = rows.characters.map((row, index) => foundIn(row, index, placed, columns));
  return { source: 'spreadsheet', characters, notes: [...notes, ...rows.notes] };
}

function foundIn(
  { name, occupation, npc, cells, line }: CharacterRow,
  index: number,
  placed: readonly (PartyColumn | undefined)[],
  { all }: Columns,
): ParsedCharacter {
  const who = labelOf({ name, occupation }, index);
  let fields: Data = npc ? { npc } : {};
  placed.forEach((column, at) => {
    const cell = cells[at] ?? '';
    if (!column || !isOnSheet(column) || isBlank(cell)) return;
    if (isAmbiguous(cell, column.form)) throw refusalAt(line, REFUSALS.grouped, { ...who, typed: cell });
    fields = withValueAt(fields, column.path, valueIn(cell, column.form)) as Data;
  });

  const lacking = all.filter(
    ({ required, path }) => required && fields[path[0] ?? ''] && valueAt(fields, path) === undefined,
  );
  if (lacking.length > 0) {
    const labels = translated((language) => lacking.map(({ label }) => label[language]).join(', '));
    throw refusalAt(line, REFUSALS.lacking, { ...who, lacking: labels });
  }

  // A cell may hold Luck as a character sheet prints it: "14 (+1)".
  const { retirement } = fields;
  if (isRecord(retirement) && typeof retirement.luck === 'string') {
    const { luck, luckModifier } = splitLuck(retirement.luck);
    if (luckModifier !== undefined)
      fields = { ...fields, retirement: { ...retirement, ...retirementOf(luck, luckModifier) } };
  }
  return { name, occupation, fields, line };
}
