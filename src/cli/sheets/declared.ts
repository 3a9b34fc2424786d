import type { Data } from '../../engine/data.ts';
import type { Reading } from '../../engine/rulebook/definition.ts';
import type { OpenSheet } from '../../engine/state/status.ts';
import type { CliContext } from '../context.ts';
import { aligned, boxes, type Drawing, facts } from './drawing.ts';

const LONGEST_METER = 30;

/** Any rulebook's sheet, from the readings that say how they are shown; from its whole status if none does. */
export const declaredDrawing: Drawing = {
  sheet(open, { context }) {
    const { book } = open;
    const marked = Object.entries({ ...book.status, ...book.details }).filter(([, { show }]) => show);
    const conditions: string[] = [];
    const rows: [string, string][] = [];
    for (const [name, reading] of marked.length > 0 ? marked : Object.entries(book.status)) {
      const value = reading.read(open.sheet, open.context);
      const label = context.rules.catalog.label(book.name, 'reading', name, context.language);
      if (reading.show === 'condition' || typeof value === 'boolean') {
        if (value) conditions.push(value === true ? label : `${label}: ${inWords(value, context)}`);
      } else rows.push([label, gauge(value, reading, open) ?? inWords(value, context)]);
    }
    return [facts(...conditions), ...aligned(rows)];
  },
};

function gauge(value: unknown, reading: Reading<Data, Data, unknown>, open: OpenSheet): string | undefined {
  if (typeof value !== 'number' || (reading.show !== 'meter' && reading.show !== 'boxes')) return undefined;
  const most = reading.max?.(open.sheet, open.context) ?? value;
  const drawn = boxes(value, most, LONGEST_METER);
  return `${reading.show === 'boxes' ? [...drawn].join(' ') : drawn}  ${value}/${most}`;
}

function inWords(value: unknown, context: CliContext): string {
  if (Array.isArray(value)) return value.map((each) => inWords(each, context)).join(', ') || '—';
  if (value === null || value === undefined) return '—';
  return typeof value === 'object' ? JSON.stringify(value) : context.word(String(value));
}
