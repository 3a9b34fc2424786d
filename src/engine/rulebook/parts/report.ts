/** An answer as people see it. The terminal, the page, the SVG file and the CSV file are all drawn from this. */

import type { Language } from '../../../language/message.ts';
import { Refusal } from '../../../language/refusal.ts';
import { anObject, anything, aText, group, listOf, oneOf, type Shape } from '../shapes.ts';
import type { Scalar } from '../terms.ts';

export interface ReportContent {
  readonly title: string;
  /** The answer in a sentence, then what must be known before reading it. */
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
  /** The lead has said all that its table would, so only the chart and the CSV file have it. */
  readonly told?: boolean;
  readonly chart?: Chart;
}

/** What a colour means. `harm` is death, or else the worst that a reading declares. */
export const TONES = ['plain', 'dread', 'warning', 'good', 'faint', 'harm'] as const;
export type Tone = (typeof TONES)[number];

export interface Cell {
  /** Rounded, and in the reader's language. */
  readonly text: string;
  /** Unrounded. A chance runs from 0 to 1. */
  readonly value: Scalar;
  /** For a simulated figure. */
  readonly margin?: { readonly text: string; readonly interval: readonly [low: number, high: number] };
  /** The colour of its bar. */
  readonly tone?: Tone;
  /** It is singled out, as the closest to an aim is. */
  readonly picked?: boolean;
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
  /** For `bars` of chances: the rows mean nothing without the first column's head. */
  readonly named?: boolean;
  /** The colour of each series. One that has none takes a colour that is free, and never that of `harm`. */
  readonly tones?: readonly (Tone | undefined)[];
  /** A labelled line: at a value of the first column for `columns`, and of the series for `bars` and `lines`. */
  readonly rule?: { readonly value: number; readonly label: string };
}

export const RAGGED = {
  en: 'Each row needs a cell for each column, and a chart can draw only columns that exist.',
  it: 'Ogni riga richiede una cella per colonna, e un grafico può disegnare solo colonne che esistono.',
};

export const aCell = group({ text: aText, value: anything }, { margin: anObject, tone: oneOf(TONES) });
const texts = listOf(aText);
const indexes = listOf(anything);
const figureParts = group(
  { title: aText, columns: texts, rows: listOf(listOf(aCell)) },
  {
    facts: listOf(group({ label: aText, cell: aCell })),
    quoted: indexes,
    chart: group(
      { kind: oneOf(CHARTS), series: indexes, unit: oneOf(['chance', 'number']) },
      { across: aText, tones: listOf(oneOf(TONES)) },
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
