import type { Data } from '../../engine/data.ts';
import type { OpenSheet } from '../../engine/state/status.ts';
import type { CliContext } from '../context.ts';
import { ExplanationWriter } from '../story.ts';

export const MARKED = '■';
const EMPTY = '□';

/** What the drawings of one `status` share. */
export class SheetWriter extends ExplanationWriter {
  /** There are few enough characters to draw even what is blank. */
  readonly roomy: boolean;
  /** Keys to the symbols that were drawn, each printed once at the end. */
  readonly legend = new Set<string>();

  constructor(context: CliContext, roomy: boolean) {
    super(context);
    this.roomy = roomy;
  }
}

/** How one rulebook is drawn. */
export interface Drawing {
  /** The first line follows the rulebook's title, and the rest go under it. */
  sheet(open: OpenSheet, writer: SheetWriter): string[];
  /** What it keeps on the encounter. */
  kept?(kept: Data[string], writer: SheetWriter): string[];
}

/** Facts on one line, leaving out those that do not apply. */
export function facts(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** Rows of a label and a text, with the texts lined up. */
export function aligned(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(0, ...rows.map(([label]) => label.length));
  return rows.map(([label, text]) => `${label.padEnd(width)}  ${text}`.trimEnd());
}

/** `value` out of `most` as boxes, scaled down to `longest` of them. It is full only when the value is. */
export function boxes(value: number, most: number, longest: number): string {
  const length = Math.max(0, Math.min(Math.round(most), longest));
  const marked = most > 0 ? Math.floor((Math.max(0, Math.min(value, most)) * length) / most) : 0;
  return MARKED.repeat(marked) + EMPTY.repeat(length - marked);
}
