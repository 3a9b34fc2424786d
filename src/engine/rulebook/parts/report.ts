/** An answer as people see it. The terminal, the page, the SVG file and the CSV file are all drawn from this. */

import type { Language } from '../../../language/message.ts';
import { Refusal } from '../../../language/refusal.ts';
import { anObject, anything, aText, group, listOf, oneOf, type Shape } from '../shapes.ts';
import type { Scalar } from '../terms.ts';

export interface ReportContent {
  readonly title: string;
  /** The answer in a sentence, or what must be known before reading it. */
  readonly lead?: readonly string[];
  readonly figures: readonly Figure[];
  readonly notes?: readonly string[];
}

export type OddsReport = Required<ReportContent> & { readonly language: Language };

/** A table, and how to chart it. A chart has no data of its own, so the two cannot disagree. */
export interface Figure {
  readonly title: string;
  /** The first column names the rows. */
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** Single figures that sum the table up, such as its mean. */
  readonly facts?: readonly { readonly label: string; readonly cell: Cell }[];
  /** The columns that are quoted from elsewhere, and stand back from the rest. */
  readonly quoted?: readonly number[];
  readonly chart?: Chart;
}

export interface Cell {
  /** Rounded, and in the reader's language. */
  readonly text: string;
  /** Unrounded. A chance runs from 0 to 1. */
  readonly value: Scalar;
  /** For a simulated figure. */
  readonly margin?: { readonly text: string; readonly interval: readonly [low: number, high: number] };
}

const CHARTS = ['bars', 'stack', 'dots', 'columns', 'lines', 'heat'] as const;

export interface Chart {
  /**
   * `bars`, `stack` and `dots` draw a band for each row. `columns` and `lines` need numbers in the first column.
   * `heat` draws the table itself.
   */
  readonly kind: (typeof CHARTS)[number];
  /** The columns that are drawn. */
  readonly series: readonly number[];
  readonly unit: 'chance' | 'number';
  /** For `heat`: what changes from one column to the next. */
  readonly across?: string;
}

export const RAGGED = {
  en: 'Each row needs a cell for each column, and a chart can draw only columns that exist.',
  it: 'Ogni riga richiede una cella per colonna, e un grafico può disegnare solo colonne che esistono.',
};

export const aCell = group({ text: aText, value: anything }, { margin: anObject });
const texts = listOf(aText);
const indexes = listOf(anything);
const figureParts = group(
  { title: aText, columns: texts, rows: listOf(listOf(aCell)) },
  {
    facts: listOf(group({ label: aText, cell: aCell })),
    quoted: indexes,
    chart: group(
      { kind: oneOf(CHARTS), series: indexes, unit: oneOf(['chance', 'number']) },
      { across: aText },
    ),
  },
);
const aFigure: Shape = (value) => {
  figureParts(value);
  const { columns, rows, chart } = value as Figure;
  if (rows.some((row) => row.length !== columns.length) || chart?.series.some((at) => !(at in columns)))
    throw new Refusal(RAGGED);
};
export const aReport = group({ title: aText, figures: listOf(aFigure) }, { lead: texts, notes: texts });
