import * as Plot from '@observablehq/plot';
import { decimal, percent } from '../numbers.ts';
import { type ChartData, clipped, FONT_SIZE, LETTER, type Point, picked } from './data.ts';

export function heat({ figure, chart, points, width, language, colour }: ChartData): Plot.PlotOptions {
  const names = figure.rows.map(([name]) => name?.text ?? '');
  const marginLeft = Math.min(width * 0.3, Math.max(...names.map(({ length }) => length)) * LETTER) + 30;
  const room = (width - marginLeft) / chart.series.length;
  const [chances, roomy] = [chart.unit === 'chance', room > 42];
  const values = points.map(({ value }) => value);
  const [least, most] = chances ? [0, 1] : [Math.min(...values), Math.max(...values)];
  const share = ({ value }: Point): number => (value - least) / (most - least || 1);
  // No darker than this, so that ink can be read on every cell.
  const shade = (point: Point): number => 0.02 + 0.54 * share(point);
  const label = ({ value }: Point): string => {
    if (!chances) return decimal(value, language, room > 36 && Math.abs(value) < 100 ? 1 : 0);
    return roomy ? percent(value, language, 0) : percent(value, language, 0).slice(0, -1);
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
      chances && !roomy ? Plot.text(['%'], { frameAnchor: 'top-left', dx: -18, dy: -18 }) : null,
      Plot.cell(points, { ...at, fill: colour({ series: 0 }), fillOpacity: shade }),
      Plot.cell(points.filter(picked), { ...at, stroke: 'currentColor', strokeWidth: 2.5 }),
      room < 20 ? null : Plot.text(points, { ...at, text: label, fontSize: roomy ? FONT_SIZE : 11 }),
    ],
  };
}
