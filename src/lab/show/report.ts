/** An answer as people see it. The terminal, the page, the SVG file and the CSV file are all drawn from this. */
import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Language } from '../../language/message.ts';
import type { Interval } from '../../odds/odds.ts';

export interface OddsReport {
  readonly language: Language;
  readonly title: string;
  /** The answer in a sentence, or what must be known before reading it. */
  readonly lead: readonly string[];
  readonly figures: readonly Figure[];
  readonly notes: readonly string[];
}

/** A table, and how to chart it. A chart has no data of its own, so the two cannot disagree. */
export interface Figure {
  readonly title: string;
  /** The first column names the rows. */
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** Single figures that sum the table up, such as its mean. */
  readonly facts?: readonly Fact[];
  readonly chart?: Chart;
}

export interface Fact {
  readonly label: string;
  readonly cell: Cell;
}

export interface Cell {
  /** Rounded, and in the reader's language. */
  readonly text: string;
  /** Unrounded. A chance runs from 0 to 1. */
  readonly value: Scalar;
  /** For a simulated figure. */
  readonly margin?: { readonly text: string; readonly interval: Interval };
}

export interface Chart {
  /**
   * `bars`, `stack` and `dots` draw a band for each row. `columns` and `lines` need numbers in the first column.
   * `heat` draws the table itself.
   */
  readonly kind: 'bars' | 'stack' | 'dots' | 'columns' | 'lines' | 'heat';
  /** The columns that are drawn. */
  readonly series: readonly number[];
  readonly unit: 'chance' | 'number';
  /** For `heat`: what changes from one column to the next. */
  readonly across?: string;
}

export function cellText({ text, margin }: Cell): string {
  return margin ? `${text} (${margin.text})` : text;
}
