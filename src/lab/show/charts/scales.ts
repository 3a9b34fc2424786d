import * as Plot from '@observablehq/plot';
import { brief } from '../numbers.ts';
import { type ChartData, DASHED, HIGH, halo, LOW, type Point, picked, sampled } from './data.ts';

const DASHES = ['none', '7 4', '2 3', '10 3 2 3', '4 4', '1 5'];

/** Numbers along the bottom, and chances up the side. */
function scales(
  { figure, chart, points, width, language, tick }: ChartData,
  marks: Plot.Markish[],
): Plot.PlotOptions {
  const whole = points.every(({ x }) => Number.isInteger(x));
  const shares = figure.rows[0]?.[0]?.text.endsWith('%');
  const named = (x: number): string => (shares ? `${brief(x * 100, language)}%` : brief(x, language, 6));
  return {
    height: 220,
    marginLeft: 46,
    marginRight: 16,
    marginTop: chart.rule ? 24 : 10,
    marginBottom: 42,
    x: {
      label: figure.columns[0],
      labelAnchor: 'center',
      labelArrow: false,
      ticks: Math.min(figure.rows.length, width / 60),
      tickSize: 0,
      tickPadding: 7,
      tickFormat: (x: number) => (whole && !shares && !Number.isInteger(x) ? '' : named(x)),
    },
    y: { zero: true, nice: true, ticks: 4, tickFormat: tick, tickSize: 0, grid: true, label: null },
    marks: [...marks, Plot.ruleY([0])],
  };
}

export function columns(data: ChartData): Plot.PlotOptions {
  const {
    points,
    colour,
    chart: { rule },
  } = data;
  const gap = points
    .slice(1)
    .reduce((least, { x }, index) => Math.min(least, x - (points[index] as Point).x), Infinity);
  const side = (sign: number) => (point: Point) => point.x + sign * gap * 0.42;
  return scales(data, [
    Plot.rectY(points, { x1: side(-1), x2: side(1), y: 'value', fill: colour }),
    Plot.ruleX(points.filter(sampled), { x: 'x', y1: LOW, y2: HIGH }),
    rule && [
      Plot.ruleX([rule.value], DASHED),
      Plot.text([rule], { x: 'value', text: 'label', frameAnchor: 'top', dy: -17 }),
    ],
  ]);
}

export function lines(data: ChartData): Plot.PlotOptions {
  const { points, colour, chart, figure } = data;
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
  const { rule } = chart;
  const at = { x: 'x', y: 'value' };
  // The label goes at the end where the curve is further from the rule.
  const gap = (point?: Point): number => Math.abs((point?.value ?? 0) - (rule?.value ?? 0));
  const frameAnchor = gap(points[0]) > gap(points.at(-1)) ? 'left' : 'right';
  return scales(data, [
    rule && Plot.ruleY([rule.value], DASHED),
    lines,
    rule && Plot.text([rule], { y: 'value', text: 'label', frameAnchor, dy: -10, ...halo(data) }),
    Plot.dot(points.filter(picked), { ...at, r: 7, strokeWidth: 2 }),
    Plot.text(points.filter(picked), {
      ...at,
      text: ({ cell }: Point) => cell.text,
      dy: -18,
      fontWeight: 600,
      ...halo(data),
    }),
  ]);
}
