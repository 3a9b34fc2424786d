import { name, whole, z } from 'scarbook/contract';
import { layout, MOST_BOXES } from './layout.ts';
import { HEALING_PER_DAY, SELF_HEALING_COLUMNS, WORSENING_PER_DAY } from './stand-ins.ts';

const ours = { standIn: true };

export const settings = z.object({
  rounding: z.enum(['down', 'nearest', 'up']).default('down'),
  defence: z.enum(['spent', 'kept']).default('spent'),
  failedSurvival: z.enum(['dead', 'dying']).default('dead'),
  healing: whole(0, MOST_BOXES).default(HEALING_PER_DAY).meta(ours),
  worsening: whole(0, MOST_BOXES).default(WORSENING_PER_DAY).meta(ours),
  selfHealing: whole(0, 20).default(SELF_HEALING_COLUMNS).meta(ours),
  /** The book's sheets, typed in once to be given to any character. */
  sheets: z
    .array(z.object({ name: name(), sheet: layout }))
    .max(200)
    .default([])
    .meta({ distinct: true }),
});
export type Settings = z.output<typeof settings>;

export const ROUND = { down: Math.floor, nearest: Math.round, up: Math.ceil };
