import { type Data, isRecord, valueAt, withValueAt } from '../../engine/data.ts';
import { translated } from '../../language/message.ts';
import { retirementOf, splitLuck } from '../../rulebooks/retirement/import/dcc.ts';
import { type Found, labelOf, type Party, refusalAt, requireFew } from '../characters/found.ts';
import type { Questions } from '../questions.ts';
import { isAmbiguous, isBlank, valueIn } from './cells.ts';
import { type Column, type Columns, isOnSheet } from './columns.ts';
import { placeColumns } from './header.ts';
import { REFUSALS } from './messages.ts';
import { type CharacterRow, placeRows } from './rows.ts';
import type { Table } from './table.ts';

/** A party spreadsheet. Empty cells mean no such sheet. */
export function readSpreadsheet(table: Table, columns: Columns, questions: Questions): Party {
  const { placed, notes } = placeColumns(table, columns, questions);
  const rows = placeRows({ ...table, placed }, columns, questions);
  requireFew(rows.characters.length);
  const found = rows.characters.map((row, index) => foundIn(row, index, placed, columns));
  return { source: 'spreadsheet', found, notes: [...notes, ...rows.notes] };
}

function foundIn(
  { name, calling, npc, cells, line }: CharacterRow,
  index: number,
  placed: readonly (Column | undefined)[],
  { all }: Columns,
): Found {
  const who = labelOf({ name, calling }, index);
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
  return { name, calling, fields, line };
}
