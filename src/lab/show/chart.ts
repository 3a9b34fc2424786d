import * as Plot from '@observablehq/plot';
import type { Language } from '../../language/message.ts';
import { brief, percent } from './numbers.ts';
import type { Cell, Chart, Figure } from './report.ts';

export interface Palette {
  readonly paper: string;
  readonly ink: string;
  readonly series: readonly string[];
}

export interface Easel {
  readonly document: Document;
  readonly width: number;
  readonly language: Language;
  readonly palette: Palette;
}

export const FONT_SIZE = 13;
/** Text cannot be measured outside a browser. This is a generous width for an average letter. */
export const LETTER = 6.8;
const BAND = 28;
const LEGEND_ROW = 20;
const DASHES = ['none', '7 4', '2 3', '10 3 2 3', '4 4', '1 5'];

interface Point {
  readonly row: number;
  readonly x: number;
  readonly series: number;
  readonly value: number;
  readonly cell: Cell;
}

/** What every kind of chart is made from. */
interface Sketch extends Easel {
  readonly figure: Figure;
  readonly chart: Chart;
  readonly points: readonly Point[];
  colour(point: Pick<Point, 'series'>): string;
  tick(value: number): string;
}

/** The one definition of a figure's chart, for the page and for SVG files alike. */
export function drawChart(figure: Figure, chart: Chart, easel: Easel): SVGSVGElement {
  const { document, width, language, palette } = easel;
  const points = figure.rows.flatMap((cells, row) =>
    chart.series.flatMap((column, series) => {
      const cell = cells[column] as Cell;
      return typeof cell.value === 'number'
        ? { row, x: Number(cells[0]?.value), series, value: cell.value, cell }
        : [];
    }),
  );
  const sketch: Sketch = {
    ...easel,
    figure,
    chart,
    points,
    colour: ({ series }) => palette.series[series % palette.series.length] as string,
    tick: (value) => (chart.unit === 'chance' ? `${brief(value * 100, language)}%` : brief(value, language)),
  };
  const { marks = [], height = 0, marginTop = 8, ...options } = KINDS[chart.kind](sketch);
  const key = legend(sketch, options.marginLeft ?? 0, marginTop);
  const svg = Plot.plot({
    ...options,
    document,
    width,
    height: height + key.height,
    marginTop: marginTop + key.height,
    color: { type: 'identity' },
    marks: [...marks, ...key.marks],
  }) as SVGSVGElement;

  // The page's content security policy allows no inline style sheet, and the chart is read as one image.
  svg.querySelector('style')?.remove();
  for (const part of svg.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  svg.removeAttribute('font-family');
  svg.setAttribute('font-size', String(FONT_SIZE));
  return svg;
}

/** Drawn inside the chart, since Plot's own legend is HTML. */
function legend(
  { figure, chart, width, colour }: Sketch,
  marginLeft: number,
  marginTop: number,
): { height: number; marks: Plot.Markish[] } {
  if (chart.series.length < 2 || chart.kind === 'heat') return { height: 0, marks: [] };
  let [x, y] = [0, 0];
  const entries = chart.series.map((column, series) => {
    const name = clipped(figure.columns[column] ?? '', width - 20);
    const length = name.length * LETTER + 32;
    if (x > 0 && x + length > width) [x, y] = [0, y + LEGEND_ROW];
    x += length;
    return { name, series, dx: x - length - marginLeft + 7, y };
  });
  const height = y + LEGEND_ROW + 4;
  const marks = entries.flatMap(({ name, series, dx, y }) => {
    const at = { frameAnchor: 'top-left', dy: y - height - marginTop + 10 } as const;
    const ring = chart.kind === 'dots' && series > 0;
    return [
      Plot.dot([0], { ...at, dx, r: 5, [ring ? 'stroke' : 'fill']: colour({ series }) }),
      Plot.text([name], { ...at, dx: dx + 11, lineAnchor: 'middle' }),
    ];
  });
  return { height, marks };
}

function clipped(text: string, room: number): string {
  const most = Math.floor(room / LETTER);
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** A band for each row, named on the left. */
function bands(
  { figure, width, chart, points, tick }: Sketch,
  marks: Plot.Markish[],
  marginRight: number,
): Plot.PlotOptions {
  const names = figure.rows.map(([name]) => name?.text ?? '');
  const longest = Math.max(...names.map(({ length }) => length)) * LETTER;
  const room = Math.min(longest, width * 0.4);
  const band = longest > room ? BAND + 10 : BAND;
  const values = points.map(({ value, cell }) => cell.margin?.interval[1] ?? value);
  const whole = chart.unit === 'chance' && chart.kind !== 'dots';
  // Where the rows are the values of something that varies, the axis says what.
  const label = chart.kind === 'bars' && chart.unit === 'chance' ? null : (figure.columns[0] ?? null);
  const marginTop = label ? 22 : 4;
  return {
    height: names.length * band + marginTop + 26,
    marginLeft: room + 12,
    marginRight,
    marginTop,
    marginBottom: 26,
    x: {
      domain: whole ? [0, 1] : [Math.min(0, ...values), Math.max(0, ...values) || 1],
      nice: true,
      ticks: Math.max(2, Math.min(5, (width - room - marginRight) / 80)),
      tickFormat: tick,
      grid: true,
      label: null,
    },
    y: { type: 'band', domain: [...names.keys()], padding: 0.25, axis: null },
    marks: [
      Plot.axisY({
        tickFormat: (row: number) => clipped(names[row] ?? '', room * 1.8 + LETTER),
        lineWidth: longest > room ? room / FONT_SIZE : undefined,
        tickSize: 0,
        tickPadding: 8,
        label: null,
      }),
      label &&
        Plot.text([clipped(label, width)], {
          frameAnchor: 'top-left',
          dx: -room - 12,
          dy: -20,
          fontStyle: 'italic',
        }),
      ...marks,
    ].filter((mark) => mark !== ''),
  };
}

/** Numbers along the bottom, and chances up the side. */
function scales({ figure, points, width, tick }: Sketch, marks: Plot.Markish[]): Plot.PlotOptions {
  const whole = points.every(({ x }) => Number.isInteger(x));
  return {
    height: 220,
    marginLeft: 46,
    marginRight: 16,
    marginTop: 10,
    marginBottom: 42,
    x: {
      label: figure.columns[0],
      labelAnchor: 'center',
      labelArrow: false,
      ticks: Math.min(figure.rows.length, width / 60),
      tickSize: 0,
      tickPadding: 7,
      tickFormat: (x: number) => (whole && !Number.isInteger(x) ? '' : String(x).replace('-', '−')),
    },
    y: { zero: true, nice: true, ticks: 4, tickFormat: tick, tickSize: 0, grid: true, label: null },
    marks: [...marks, Plot.ruleY([0])],
  };
}

const [LOW, HIGH] = [0, 1].map((end) => (point: Point) => point.cell.margin?.interval[end]);
const sampled = ({ cell }: Point): boolean => cell.margin !== undefined;

const KINDS: Record<Chart['kind'], (sketch: Sketch) => Plot.PlotOptions> = {
  bars: (sketch) => {
    const { points, colour } = sketch;
    const end = ({ value, cell }: Point): number => Math.max(0, cell.margin?.interval[1] ?? value);
    const marks = [
      Plot.barX(points, { y: 'row', x: 'value', fill: colour }),
      Plot.ruleY(points.filter(sampled), { y: 'row', x1: LOW, x2: HIGH, strokeWidth: 1.5 }),
      Plot.text(points, {
        y: 'row',
        x: end,
        text: ({ cell }: Point) => cell.text,
        textAnchor: 'start',
        dx: 6,
        fontWeight: 600,
      }),
      Plot.ruleX([0]),
    ];
    return bands(sketch, marks, 58);
  },

  stack: (sketch) => {
    const { points, colour, palette, width } = sketch;
    const at = { y: 'row', x: 'value', z: 'series' };
    const label = ({ value, cell }: Point): string =>
      value * width * 0.6 > cell.text.length * LETTER ? cell.text : '';
    const marks = [
      Plot.barX(points, Plot.stackX({ ...at, fill: colour, stroke: palette.paper })),
      Plot.text(points, Plot.stackX({ ...at, text: label, fill: palette.paper, fontWeight: 600 })),
    ];
    return bands(sketch, marks, 22);
  },

  dots: (sketch) => {
    const { points, colour } = sketch;
    const at = { y: 'row', x: 'value' };
    const marks = [
      Plot.dot(
        points.filter(({ series }) => series > 0),
        { ...at, r: 7, stroke: colour },
      ),
      Plot.dot(
        points.filter(({ series }) => series === 0),
        { ...at, r: 4, fill: colour },
      ),
      Plot.ruleX([0]),
    ];
    return bands(sketch, marks, 22);
  },

  columns: (sketch) => {
    const { points, colour } = sketch;
    const gap = points
      .slice(1)
      .reduce((least, { x }, index) => Math.min(least, x - (points[index] as Point).x), Infinity);
    const side = (sign: number) => (point: Point) => point.x + sign * gap * 0.42;
    return scales(sketch, [
      Plot.rectY(points, { x1: side(-1), x2: side(1), y: 'value', fill: colour }),
      Plot.ruleX(points.filter(sampled), { x: 'x', y1: LOW, y2: HIGH }),
    ]);
  },

  lines: (sketch) => {
    const { points, colour, chart, figure } = sketch;
    const lines = chart.series.map((_, series) => {
      const own = points.filter((point) => point.series === series);
      const stroke = colour({ series });
      return [
        Plot.areaY(own.filter(sampled), { x: 'x', y1: LOW, y2: HIGH, fill: stroke, fillOpacity: 0.2 }),
        // Dashes keep a line in sight where another lies on top of it.
        Plot.line(own, { x: 'x', y: 'value', stroke, strokeWidth: 2, strokeDasharray: DASHES[series] }),
        figure.rows.length <= 20 ? Plot.dot(own, { x: 'x', y: 'value', fill: stroke, r: 3 }) : null,
      ];
    });
    return scales(sketch, lines);
  },

  heat: ({ figure, chart, points, width, palette, language, colour }) => {
    const names = figure.rows.map(([name]) => name?.text ?? '');
    const marginLeft = Math.min(width * 0.3, Math.max(...names.map(({ length }) => length)) * LETTER) + 30;
    const room = (width - marginLeft) / chart.series.length;
    const values = points.map(({ value }) => value);
    const [least, most] = chart.unit === 'chance' ? [0, 1] : [Math.min(...values), Math.max(...values)];
    const share = ({ value }: Point): number => (value - least) / (most - least || 1);
    const shade = (point: Point): number => 0.05 + 0.95 * share(point);
    const label = ({ value }: Point): string => {
      if (chart.unit === 'number') return brief(value, language, room > 36 && Math.abs(value) < 100 ? 1 : 0);
      return room > 42 ? percent(value, language, 0) : percent(value, language, 0).slice(0, -1);
    };
    const at = { x: 'series', y: 'row' };
    const every = Math.ceil(
      (Math.max(...figure.columns.slice(1).map(({ length }) => length)) * LETTER + 4) / room,
    );
    const axis = { type: 'band', padding: 0.05, tickSize: 0, labelAnchor: 'center' } as const;
    return {
      height: names.length * 26 + 46,
      marginLeft,
      marginRight: 2,
      marginTop: 42,
      marginBottom: 4,
      x: {
        ...axis,
        domain: [...chart.series.keys()],
        axis: 'top',
        label: chart.across,
        tickFormat: (series: number) => (series % every === 0 ? figure.columns[series + 1] : ''),
      },
      y: {
        ...axis,
        domain: [...names.keys()],
        label: clipped(figure.columns[0] ?? '', names.length * 26 + 40),
        tickFormat: (row: number) => clipped(names[row] ?? '', marginLeft - 29),
      },
      opacity: { type: 'identity' },
      marks: [
        Plot.cell(points, { ...at, fill: colour({ series: 0 }), fillOpacity: shade }),
        room < 20
          ? null
          : Plot.text(points, {
              ...at,
              text: label,
              fontSize: room > 42 ? 12 : 11,
              fill: (point: Point) => (share(point) > 0.62 ? palette.paper : palette.ink),
            }),
      ],
    };
  },
};
