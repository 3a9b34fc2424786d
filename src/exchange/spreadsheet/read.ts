import { type Data, isRecord, valueAt, withValueAt } from '../../engine/data.ts';
import { type Translated, translated } from '../../language/message.ts';
import type { Path } from '../../language/refusal.ts';
import { type ImportJob, labelOf, type ParsedFile, refusalAt, requireFew } from '../characters/parsed.ts';
import { SOURCES } from '../messages.ts';
import { isAmbiguous, isBlank, valueIn } from './cells.ts';
import { type Columns, isOnSheet } from './columns.ts';
import { type Placed, placeColumns } from './header.ts';
import { REFUSALS } from './messages.ts';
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
  return { source: SOURCES.spreadsheet, characters, notes: [...notes, ...rows.notes] };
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
