import * as Plot from '@observablehq/plot';
import { type Cell, type Chart, type Figure, TONES, type Tone } from '../../engine/rulebook/parts/report.ts';
import { bars, dots, stack } from './charts/bands.ts';
import { type Canvas, type ChartData, clipped, FONT_SIZE, LETTER } from './charts/data.ts';
import { heat } from './charts/heat.ts';
import { columns, lines } from './charts/scales.ts';
import { brief } from './numbers.ts';
import { withShortTails } from './tails.ts';

const KINDS = { bars, stack, dots, columns, lines, heat };
const LEGEND_ROW = 20;

/** The one definition of a figure's chart, for the page and for SVG files alike. */
export function drawChart(whole: Figure, chart: Chart, canvas: Canvas): SVGSVGElement {
  const figure = withShortTails(whole);
  const { document, width, language, palette } = canvas;
  const points = figure.rows.flatMap((cells, row) =>
    chart.series.flatMap((column, series) => {
      const cell = cells[column] as Cell;
      return typeof cell.value === 'number'
        ? { row, x: Number(cells[0]?.value), series, value: cell.value, cell }
        : [];
    }),
  );
  const tones = seriesTones(chart);
  const data: ChartData = {
    ...canvas,
    figure,
    chart,
    points,
    colour: ({ series, cell }) => palette.tones[cell?.tone ?? (tones[series] as Tone)],
    tick: (value) => (chart.unit === 'chance' ? `${brief(value * 100, language)}%` : brief(value, language)),
  };
  const { marks = [], height = 0, marginTop = 8, ...options } = KINDS[chart.kind](data);
  const key = legend(data, options.marginLeft ?? 0, marginTop);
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

/** Two series of one tone could not be told apart, so the later one takes a free tone too. */
function seriesTones({ series, tones = [] }: Chart): Tone[] {
  const harmless = TONES.filter((tone) => tone !== 'harm');
  const free = harmless.filter((tone) => !tones.includes(tone));
  return series.map((_, index) => {
    const tone = tones[index];
    if (tone && tones.indexOf(tone) === index) return tone;
    return free.shift() ?? tone ?? (harmless[index % harmless.length] as Tone);
  });
}

/** Drawn inside the chart, since Plot's own legend is HTML. */
function legend(
  { figure, chart, width, colour }: ChartData,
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
