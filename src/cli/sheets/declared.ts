import { groupBy } from '../../engine/data.ts';
import { withCard } from '../../engine/rulebook/defaults.ts';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import { cardOf, type Gauge } from '../../engine/state/card.ts';
import { signed } from '../../language/message.ts';
import type { CliContext } from '../context.ts';
import { aligned, boxes, type Drawing, facts, MARKED } from './drawing.ts';

const LONGEST_METER = 30;

/** The terminal draws details too, and the whole status if no reading says how it is shown. */
function drawable(book: Rulebook): Rulebook {
  const status = { ...book.status, ...book.details } as Rulebook['status'];
  return Object.values(status).some(({ show }) => show) ? { ...book, status } : withCard(book);
}

/** Any rulebook's sheet, by the lines of its card. */
export const declaredDrawing: Drawing = {
  sheet(open, { context, roomy }) {
    const book = drawable(open.book);
    const all = cardOf(book, book.status, context.rules.catalog, context.language)(open);
    const gauges = all.filter(({ detail }) => roomy || !detail);
    const isTag = ({ show, value }: Gauge): boolean => show === 'condition' || typeof value === 'boolean';
    const conditions = gauges
      .filter((gauge) => isTag(gauge) && gauge.value)
      .map(({ label, value }) => (value === true ? label : `${label}: ${inWords(value, context)}`));
    const lines = groupBy(
      gauges.filter((gauge) => !isTag(gauge)),
      ({ line, name }) => (book.screens?.card ? line : name),
    );
    const rows = [...lines.values()].map((together): [string, string] => [
      together[0]?.label ?? '',
      facts(...together.map((gauge, at) => `${at > 0 ? `${gauge.label} ` : ''}${drawn(gauge, context)}`)),
    ]);
    return [facts(...conditions), ...aligned(rows)];
  },
};

function drawn({ show, as, value, max }: Gauge, context: CliContext): string {
  if (Array.isArray(value) && as === 'slots' && max)
    return `${inWords(value, context)}  ${value.length}/${max}`;
  if (typeof value !== 'number') return inWords(value, context);
  if (show !== 'meter' && show !== 'boxes') return as === 'signed' ? signed(value) : String(value);
  const most = max ?? value;
  const marks = [...boxes(value, most, LONGEST_METER)];
  if (as === 'dots' && most <= LONGEST_METER)
    return marks.map((mark) => (mark === MARKED ? '●' : '○')).join('');
  return `${marks.join(show === 'boxes' ? ' ' : '')}  ${value}/${most}`;
}

function inWords(value: unknown, context: CliContext): string {
  if (Array.isArray(value)) return value.map((each) => inWords(each, context)).join(', ') || '—';
  if (value === null || value === undefined) return '—';
  return typeof value === 'object' ? JSON.stringify(value) : context.word(String(value));
}
