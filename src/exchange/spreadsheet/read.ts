import { type Data, isRecord, valueAt, withValueAt } from '../../engine/data.ts';
import { format, type Translated, translated } from '../../language/message.ts';
import type { Path } from '../../language/refusal.ts';
import { type ImportJob, labelOf, type ParsedFile, refusalAt, requireFew } from '../characters/parsed.ts';
import { SOURCES } from '../messages.ts';
import { isAmbiguous, isBlank, valueIn } from './cells.ts';
import { type Columns, isOnSheet } from './columns.ts';
import { type Placed, placeColumns } from './header.ts';
import { NOTES, REFUSALS } from './messages.ts';
import type { Spreadsheet } from './parse.ts';
import { type CharacterRow, placeRows } from './rows.ts';

/** A party spreadsheet. Empty cells mean no such sheet. */
export function readSpreadsheet(spreadsheet: Spreadsheet, job: ImportJob): ParsedFile {
  const { placed, notes } = placeColumns(spreadsheet, job);
  const rows = placeRows({ ...spreadsheet, placed }, job);
  requireFew(rows.characters.length);
  const extras = job.campaign.rules.rulebooks.flatMap(({ name, givesWay }) => (givesWay ? name : []));
  const characters = rows.characters.map((row, index) => ({
    ...row,
    extras,
    fields: fieldsIn(row, labelOf(row, index), placed, job.columns),
  }));
  const emptied = emptiedIn(characters, placed, job);
  return { source: SOURCES.spreadsheet, characters, notes: [...notes, ...rows.notes, ...emptied] };
}

/** Tells of the cells that their column has read as no value, such as a modifier where a score belongs. */
function emptiedIn(
  rows: readonly (CharacterRow & { readonly fields: Data })[],
  placed: Placed,
  { language }: ImportJob,
): string[] {
  return placed.flatMap((column, at) => {
    if (!column || !isOnSheet(column)) return [];
    const emptied = rows.filter(({ fields }) => valueAt(fields, column.path) === null);
    const cells = emptied.map(({ name, occupation, cells }) => `${name || occupation} (${cells[at]})`.trim());
    const values = { column: column.label, cells: cells.join(', ') };
    return cells.length > 0 ? format(NOTES.emptied, language, values) : [];
  });
}

function fieldsIn(row: CharacterRow, who: Translated, placed: Placed, { all }: Columns): Data {
  const { npc, cells, line } = row;
  const values: [Path, unknown][] = [];
  const parts: [Path, unknown][] = [];
  placed.forEach((column, at) => {
    const cell = cells[at] ?? '';
    if (!column || !isOnSheet(column) || isBlank(cell)) return;
    if (isAmbiguous(cell, column.form)) throw refusalAt(line, REFUSALS.grouped, { who, typed: cell });
    const value = valueIn(cell, column.form);
    values.push([column.path, value]);
    const read = column.declared?.read?.(typeof value === 'string' ? value : cell);
    for (const [name, part] of Object.entries(isRecord(read) ? read : {}))
      parts.push([[...column.path.slice(0, 1), ...name.split('.')], part]);
  });
  // The parts of a cell such as "12 (+1)" go over what other columns say.
  let fields: Data = npc ? { npc } : {};
  for (const [path, value] of [...values, ...parts])
    if (value !== undefined) fields = withValueAt(fields, path, value) as Data;

  const lacking = all.filter(
    ({ required, givesWay, path }) =>
      required && !givesWay && fields[path[0] ?? ''] && valueAt(fields, path) === undefined,
  );
  if (lacking.length > 0) {
    const labels = translated((language) => lacking.map(({ label }) => label[language]).join(', '));
    throw refusalAt(line, REFUSALS.lacking, { who, lacking: labels });
  }
  return fields;
}
