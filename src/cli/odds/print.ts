import type { Cell, Figure, OddsReport } from '../../engine/rulebook/parts/report.ts';
import { cellText, factTexts } from '../../lab/show/numbers.ts';
import { wrapped } from '../../lab/show/wrap.ts';

const GAP = '  ';
const EIGHTHS = ' ▏▎▍▌▋▊▉';
const [SHORTEST_BAR, LONGEST_BAR] = [8, 30];
const WIDEST_PROSE = 100;
/** A curve is told by about this many of its points. */
const MOST_POINTS = 12;

/** A report as the lines of a terminal that is `width` columns wide. */
export function reportLines({ title, lead, figures, notes }: OddsReport, width: number): string[] {
  const prose = (texts: readonly string[]): string[] =>
    texts.flatMap((text) => wrapped(text, Math.min(width, WIDEST_PROSE)));
  const blocks = [
    prose([title, ...lead]),
    ...figures
      .filter(({ told }) => !told)
      .map((figure) => {
        const facts = factTexts(figure).join(' · ');
        const across = figure.chart?.across;
        const heading = prose([figure.title, facts, across ? `↓ ${figure.columns[0]} · → ${across}` : '']);
        const shown = across ? { ...figure, columns: figure.columns.with(0, '') } : thinned(figure);
        return [...heading, ...tableLines(shown, width - GAP.length).map((line) => (GAP + line).trimEnd())];
      }),
    prose(notes),
  ];
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index > 0 ? ['', ...block] : block));
}

/** Of a curve of rounds, every second, fifth, tenth… row and the last. The files have them all. */
function thinned(figure: Figure): Figure {
  const { rows, chart } = figure;
  if (chart?.kind !== 'lines' || chart.rule || rows.some(([x], index) => x?.value !== index)) return figure;
  const every = [1, 2, 5, 10, 20, 50].find((step) => rows.length / step <= MOST_POINTS) ?? 100;
  const kept = rows.filter((_, index) => index % every === 0 || index === rows.length - 1);
  return { ...figure, rows: kept };
}

function marked(cell: Cell): string {
  return (cell.picked ? '▶ ' : '') + cellText(cell);
}

interface Column {
  readonly head: readonly string[];
  readonly cells: readonly string[];
  readonly width: number;
}

function columnOf(title: string, cells: readonly string[], roomy: boolean): Column {
  const widest = (texts: readonly string[]): number =>
    texts.reduce((most, { length }) => Math.max(most, length), 0);
  const head = roomy ? [title] : wrapped(title, widest([...cells, ...title.split(' ')]));
  return { head, cells, width: widest([...head, ...cells]) };
}

function span(columns: readonly Column[]): number {
  return columns.reduce((sum, { width }) => sum + width + GAP.length, 0);
}

function tableLines(figure: Figure, width: number): string[] {
  const { columns, rows, chart } = figure;
  const barred = chart?.series.length === 1 && chart.kind !== 'heat';
  const cells = columns.map((_, index) => rows.map((row) => marked(row[index] as Cell)));
  const laid = (roomy: boolean): Column[] =>
    columns.map((title, index) => columnOf(title, cells[index] ?? [], roomy));
  const all = laid(span(laid(true)) + (barred ? SHORTEST_BAR : 0) <= width);
  const [names, ...others] = all as [Column, ...Column[]];

  // Columns that do not fit go into a table of their own, under the first.
  const pages = [[names]];
  for (const column of others) {
    const page = pages.at(-1) as Column[];
    if (page.length === 1 || span([...page, column]) - GAP.length <= width) page.push(column);
    else pages.push([names, column]);
  }
  return pages.flatMap((page, number) => {
    const depth = Math.max(...page.map(({ head }) => head.length));
    const line = (text: (column: Column) => string | undefined): string =>
      page
        .map((column, index) => (text(column) ?? '')[index === 0 ? 'padEnd' : 'padStart'](column.width))
        .join(GAP);
    const drawn = barred && number === 0 ? bars(figure, width - span(page)) : [];
    return [
      ...(number > 0 ? [''] : []),
      ...Array.from({ length: depth }, (_, row) => line(({ head }) => head[row - depth + head.length])),
      ...rows.map((_, row) => line(({ cells }) => cells[row]) + GAP + (drawn[row] ?? '')),
    ];
  });
}

function bars({ rows, chart }: Figure, room: number): string[] {
  if (!chart || room < SHORTEST_BAR) return [];
  const values = rows.map((row) => Math.abs(Number(row[chart.series[0] ?? 1]?.value)) || 0);
  const whole = chart.unit === 'chance' && chart.kind !== 'columns';
  const full = whole ? 1 : values.reduce((most, value) => Math.max(most, value), 0);
  return values.map((value) => {
    if (value === 0) return '';
    const eighths = Math.max(1, Math.round((value / full) * Math.min(room, LONGEST_BAR) * 8));
    return '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
  });
}
