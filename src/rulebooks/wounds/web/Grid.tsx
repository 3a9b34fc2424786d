import type { ReactNode } from 'react';
import { type IconName, iconPath } from '../../../web/ui/Icon.tsx';
import type { Layout } from '../layout.ts';
import { boxesIn } from './readings.ts';

const WIDTH = 15;
const KEY_WIDTH = 9;
const DEATH_GAP = 3;
const DEATH_WIDTH = 9;
const LINE = 11.5;

export function tallestOf({ columns, deathBoxes }: Layout): number {
  return Math.max(deathBoxes, ...columns.map(({ boxes }) => boxes));
}

const gutterOf = (keyed: boolean): number => (keyed ? KEY_WIDTH : 1);

export function widthOf({ columns }: Layout, keyed = true): number {
  return gutterOf(keyed) + columns.length * WIDTH + DEATH_GAP + DEATH_WIDTH + 1;
}

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

interface Props {
  readonly layout: Layout;
  readonly marked?: number;
  readonly death?: number;
  /** The height in boxes, so that grids side by side stand on one line. */
  readonly rows?: number;
  /** The signs for Shock and Survival stand to its left. The second grid of a pair does without. */
  readonly keyed?: boolean;
  /** What a screen reader says in its place. */
  readonly label: string;
}

/** One trait as the paper prints it. Its boxes are a few paths, so that a crowd of sheets draws quickly. */
export function Grid(props: Props): ReactNode {
  const { layout, marked = 0, death = 0, rows = tallestOf(layout), keyed = true, label } = props;
  const { columns, modifiers, critical, deathBoxes } = layout;
  const height = rows > 12 ? 9 : 12;
  const floor = rows * height + 1;
  const pile = (x: number, width: number, count: number): Box[] =>
    Array.from({ length: count }, (_, row) => ({ x, y: floor - (row + 1) * height, width }));
  const left = (column: number): number => gutterOf(keyed) + column * WIDTH;
  const deathLeft = left(columns.length) + DEATH_GAP;
  const reserve = columns.flatMap(({ boxes }, column) => pile(left(column), WIDTH, boxes));
  const sequence = pile(deathLeft, DEATH_WIDTH, deathBoxes);

  const outlines = (boxes: readonly Box[], inset = 0): string =>
    boxes
      .map(
        ({ x, y, width }) =>
          `M${x + inset} ${y + inset}h${width - 2 * inset}v${height - 2 * inset}H${x + inset}z`,
      )
      .join('');
  const strokes = (boxes: readonly Box[]): string =>
    boxes.map(({ x, y, width }) => `M${x + 2.5} ${y + height - 2}l${width - 5} ${4 - height}`).join('');
  const slashed = reserve.slice(0, marked).filter((_, index) => !modifiers.includes(index + 1));
  const inked = (box: number): string | undefined => (box <= marked ? 'on-mark' : undefined);
  const symbol = (name: IconName, x: number, y: number, scale = 0.34): ReactNode => (
    <path className="symbol" d={iconPath(name)} transform={`translate(${x} ${floor + y}) scale(${scale})`} />
  );

  return (
    <svg
      className="grid"
      viewBox={`0 0 ${widthOf(layout, keyed)} ${floor + 2 * LINE + 2}`}
      role="img"
      aria-label={label}
    >
      <path className="box" d={outlines(reserve)} />
      <path className="box mark" d={outlines(reserve.slice(0, marked))} />
      <path className="box death" d={outlines(sequence)} />
      <path className="box death-mark" d={outlines(sequence.slice(0, death))} />
      <path className="slash" d={strokes(slashed)} />
      <path className="slash death-slash" d={strokes(sequence.slice(0, death))} />
      <g className="double">
        <path d={outlines(reserve.slice(critical - 1, critical))} />
        <path className={inked(critical)} d={outlines(reserve.slice(critical - 1, critical), 1.3)} />
      </g>
      {[...new Set(modifiers)].map((box) => {
        const place = reserve[box - 1];
        return (
          place && (
            <text key={box} className={inked(box)} x={place.x + WIDTH / 2} y={place.y + height / 2 + 2.8}>
              −{modifiers.lastIndexOf(box) + 1}
            </text>
          )
        );
      })}
      {keyed && symbol('bolt', 0, 3.5)}
      {keyed && symbol('skull', 0, 3.5 + LINE)}
      {columns.map(({ name, boxes, shock, survival }, column) => {
        const before = boxesIn(columns.slice(0, column));
        const x = left(column) + WIDTH / 2;
        return (
          <g key={x} className={marked > before && marked <= before + boxes ? 'targets reached' : 'targets'}>
            <title>{name}</title>
            <rect x={left(column) + 1} y={floor + 1.5} width={WIDTH - 2} height={2 * LINE} rx={1.5} />
            <text x={x} y={floor + LINE - 1}>
              {shock || '–'}
            </text>
            <text x={x} y={floor + 2 * LINE - 1}>
              {survival || '–'}
            </text>
          </g>
        );
      })}
      {symbol('grave', deathLeft, 3, 0.38)}
    </svg>
  );
}
