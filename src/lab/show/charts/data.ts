import type { Cell, Chart, Figure, Tone } from '../../../engine/rulebook/parts/report.ts';
import type { Language } from '../../../language/message.ts';

export interface Canvas {
  readonly document: Document;
  readonly width: number;
  readonly language: Language;
  readonly palette: { readonly paper: string; readonly tones: Readonly<Record<Tone, string>> };
}

export const FONT_SIZE = 13;
/** Text cannot be measured outside a browser. This is a generous width for an average letter. */
export const LETTER = 6.8;

export interface Point {
  readonly row: number;
  readonly x: number;
  readonly series: number;
  readonly value: number;
  readonly cell: Cell;
}

/** What every kind of chart is made from. */
export interface ChartData extends Canvas {
  readonly figure: Figure;
  readonly chart: Chart;
  readonly points: readonly Point[];
  colour(point: Pick<Point, 'series'> & Partial<Point>): string;
  tick(value: number): string;
}

export function clipped(text: string, room: number): string {
  const most = Math.floor(room / LETTER);
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** The ends of a simulated figure's interval. */
export const [LOW, HIGH] = [0, 1].map((end) => (point: Point) => point.cell.margin?.interval[end]);
export const sampled = ({ cell }: Point): boolean => cell.margin !== undefined;
export const picked = ({ cell }: Point): boolean => cell.picked === true;

/** The look of a chart's `rule`. */
export const DASHED = { strokeDasharray: '5 3', strokeWidth: 1.5 };

/** Keeps a label legible where a line runs behind it. */
export const halo = ({ palette }: Canvas) => ({
  fill: 'currentColor',
  stroke: palette.paper,
  strokeWidth: 4,
});
