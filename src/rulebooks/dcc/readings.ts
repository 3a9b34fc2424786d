import { type Context, type Reading, type Say, signed } from 'scarbook/contract';
import { isBleeding } from './damage.ts';
import { hpLeft, LIVES, type Settings, type Sheet } from './sheet.ts';

/** To every roll. */
const GROGGY = -4;

export function initiative(sheet: Sheet): number {
  return sheet.initiative + (sheet.groggy ? GROGGY : 0);
}

function clock(sheet: Sheet, context: Context<Settings>): number | null {
  return isBleeding(sheet, context) ? sheet.clock : null;
}

export const status = {
  hp: { read: hpLeft, open: true, better: 'higher', show: 'meter', max: (sheet) => sheet.hp },
  life: {
    read: (sheet, { self }) => (self.dead ? 'dead' : sheet.life),
    values: LIVES,
    open: true,
    better: 'lower',
  },
  clock: { read: clock, open: true, show: 'condition' },
  lastRound: { read: (sheet, context) => clock(sheet, context) === 0, open: true, show: 'condition' },
  groggy: {
    read: (sheet, { self }) => sheet.groggy && !self.dead,
    open: true,
    better: 'lower',
    show: 'condition',
  },
  level: { read: (sheet) => sheet.level, open: true },
  strength: { read: (sheet) => sheet.strength, open: true },
  agility: { read: (sheet) => sheet.agility, open: true },
  stamina: { read: (sheet) => sheet.stamina, open: true },
} satisfies Record<string, Reading<Sheet, Settings>>;

export const details = {
  maximum: { read: (sheet) => sheet.hp, open: true },
  initiative: { read: (sheet) => sheet.initiative, open: true },
  lost: { read: (sheet) => sheet.lost, open: true },
  scars: { read: (sheet) => sheet.scars, open: true },
  hitDice: { read: (sheet) => sheet.hitDice },
} satisfies Record<string, Reading<Sheet, Settings, unknown>>;

export function effects(sheet: Sheet, context: Context<Settings>, say: Say): void {
  if (context.self.dead) return;
  if (sheet.clock !== null) say('effect.bleeding');
  if (sheet.groggy) say('effect.groggy', { modifier: signed(GROGGY) });
}
