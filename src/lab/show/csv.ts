import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Cell, Figure, OddsReport } from '../../engine/rulebook/parts/report.ts';
import { format } from '../../language/message.ts';
import { spreadsheetOf } from './spreadsheet.ts';

export const BOUNDS = [
  { en: '{column}, low', it: '{column}, minimo' },
  { en: '{column}, high', it: '{column}, massimo' },
];

/** Every table of a report, then its notes. Figures are unrounded; a chance runs from 0 to 1. */
export function csvOf({ language, lead, figures, notes }: OddsReport): string {
  const table = ({ title, columns, rows, facts = [] }: Figure): Scalar[][] => {
    const sampled = columns.map((_, index) => rows.some((row) => row[index]?.margin));
    const head = columns.flatMap((column, index) => [
      column,
      ...(sampled[index] ? BOUNDS.map((bound) => format(bound, language, { column })) : []),
    ]);
    return [
      ...(figures.length > 1 ? [[title]] : []),
      head,
      ...rows.map((row) => row.flatMap((cell, index) => fields(cell, sampled[index]))),
      ...facts.map(({ label, cell }) => [label, ...fields(cell, cell.margin !== undefined)]),
    ];
  };
  const words = [...lead, ...notes].map((line) => [line]);
  return spreadsheetOf(language, ...figures.map(table), ...(words.length > 0 ? [words] : []));
}

function fields({ text, value, margin }: Cell, sampled = false): Scalar[] {
  return [
    typeof value === 'number' ? value : text.replace(/^—$/, ''),
    ...(sampled ? (margin?.interval ?? [null, null]) : []),
  ];
}
