import * as Plot from '@observablehq/plot';
import {
  type ChartData,
  clipped,
  DASHED,
  FONT_SIZE,
  HIGH,
  halo,
  LETTER,
  LOW,
  type Point,
  picked,
  sampled,
} from './data.ts';

const BAND = 28;
/** A long name wraps, and is cut short only past this. */
const MOST_LINES = 3;

/** A band for each row, named on the left. */
function bands(data: ChartData, marks: Plot.Markish[], marginRight: number): Plot.PlotOptions {
  const { figure, width, chart, points, tick } = data;
  const names = figure.rows.map(([name]) => name?.text ?? '');
  const longest = Math.max(...names.map(({ length }) => length)) * LETTER;
  const room = Math.min(longest, width * 0.4);
  const depth = longest > room ? Math.min(MOST_LINES, Math.ceil((longest * 1.15) / room)) : 1;
  const band = BAND + (depth - 1) * 12;
  const { rule, series } = chart;
  const values = points.map(({ value, cell }) => cell.margin?.interval[1] ?? value);
  const whole = chart.unit === 'chance' && chart.kind !== 'dots';
  // Where the rows are the values of something that varies, the axis says what.
  const label = chart.kind === 'bars' && chart.unit === 'chance' && !chart.named ? '' : figure.columns[0];
  const corner = { frameAnchor: 'top-left', dx: -room - 12, dy: rule ? -36 : -20 } as const;
  // A percentage explains itself, and a bare number does not.
  const measured = chart.unit === 'number' && series.length === 1 ? figure.columns[series[0] ?? 1] : null;
  const [marginTop, marginBottom] = [(label ? 22 : 4) + (rule ? 16 : 0), measured ? 42 : 26];
  return {
    height: names.length * band + marginTop + marginBottom,
    marginLeft: room + 12,
    marginRight,
    marginTop,
    marginBottom,
    x: {
      domain: whole ? [0, 1] : [Math.min(0, ...values), Math.max(0, ...values) || 1],
      nice: true,
      ticks: Math.max(2, Math.min(5, (width - room - marginRight) / 80)),
      tickFormat: tick,
      grid: true,
      label: measured,
      labelAnchor: 'center',
      labelArrow: false,
    },
    y: { type: 'band', domain: [...names.keys()], padding: 1 - 21 / band, axis: null },
    marks: [
      Plot.axisY({
        tickFormat: (row: number) => clipped(names[row] ?? '', room * MOST_LINES * 0.87 + LETTER),
        lineWidth: longest > room ? room / FONT_SIZE : undefined,
        tickSize: 0,
        tickPadding: 8,
        label: null,
      }),
      label ? Plot.text([clipped(label, width)], { ...corner, fontStyle: 'italic' }) : null,
      rule && [
        Plot.ruleX([rule.value], DASHED),
        Plot.text([rule], { x: 'value', text: 'label', frameAnchor: 'top', dy: -16 }),
      ],
      ...marks,
    ],
  };
}

export function bars(data: ChartData): Plot.PlotOptions {
  const { points, colour } = data;
  const end = ({ value, cell }: Point): number => Math.max(0, cell.margin?.interval[1] ?? value);
  const marks = [
    Plot.barX(points, { y: 'row', x: 'value', fill: colour }),
    Plot.barX(points.filter(picked), { y: 'row', x: 'value', stroke: 'currentColor', strokeWidth: 2.5 }),
    Plot.ruleY(points.filter(sampled), { y: 'row', x1: LOW, x2: HIGH, strokeWidth: 1.5 }),
    Plot.text(points, {
      y: 'row',
      x: end,
      text: ({ cell }: Point) => cell.text,
      textAnchor: 'start',
      dx: 6,
      fontWeight: 600,
      ...halo(data),
    }),
    Plot.ruleX([0]),
  ];
  return bands(data, marks, 58);
}

export function stack(data: ChartData): Plot.PlotOptions {
  const { points, colour, palette, width } = data;
  const at = { y: 'row', x: 'value', z: 'series' };
  const label = ({ value, cell }: Point): string =>
    value * width * 0.6 > cell.text.length * LETTER ? cell.text : '';
  const marks = [
    Plot.barX(points, Plot.stackX({ ...at, fill: colour, stroke: palette.paper })),
    Plot.text(points, Plot.stackX({ ...at, text: label, fill: palette.paper, fontWeight: 600 })),
  ];
  return bands(data, marks, 22);
}

export function dots(data: ChartData): Plot.PlotOptions {
  const { points, colour } = data;
  const at = { y: 'row', x: 'value' };
  const rings = points.filter(({ series }) => series > 0);
  const discs = points.filter(({ series }) => series === 0);
  const marks = [
    Plot.dot(rings, { ...at, r: 7, stroke: colour }),
    Plot.dot(discs, { ...at, r: 4, fill: colour }),
    Plot.ruleX([0]),
  ];
  return bands(data, marks, 22);
}
