import type { Reading } from 'scarbook/contract';
import { boxesOf } from './layout.ts';
import type { Settings } from './settings.ts';
import { inShock, LIVES, type Sheet, TRAITS } from './sheet.ts';
import { columnNumber, isStandIn, modifierOf, type Trait } from './trait.ts';

type OfTrait<T> = Record<string, Reading<Trait, Settings, T>>;

export const traitStatus = {
  marked: {
    read: (trait) => trait.marked,
    open: true,
    better: 'lower',
    show: 'meter',
    max: (trait) => boxesOf(trait.sheet),
  },
  death: { read: (trait) => trait.death, open: true, better: 'lower', show: 'condition' },
  column: { read: columnNumber, open: true },
  modifier: { read: modifierOf, open: true },
  defence: { read: (trait) => trait.defence, open: true },
  // Not a `condition`, whose end would be put among a forecast's main changes.
  treated: { read: (trait) => trait.treated, open: true, show: 'value' },
} satisfies OfTrait<number | boolean>;

export const traitDetails = {
  sheet: { read: (trait) => trait.sheet, open: true },
  score: { read: (trait) => trait.score, open: true },
  standIn: { read: isStandIn, open: true },
  multiplier: { read: (trait) => trait.multiplier, open: true },
  fullDefence: { read: (trait) => trait.fullDefence, open: true },
} satisfies OfTrait<unknown>;

/** The same readings for each of the four traits: `PHY.marked` and so on. */
function forEachTrait<T>(readings: OfTrait<T>): Record<string, Reading<Sheet, Settings, T>> {
  return Object.fromEntries(
    TRAITS.flatMap((name) =>
      Object.entries(readings).map(([field, { read, max, ...more }]) => [
        `${name}.${field}`,
        {
          ...more,
          read: (sheet, context) => read(sheet[name], context),
          ...(max && { max: (sheet, context) => max(sheet[name], context) }),
        } as Reading<Sheet, Settings, T>,
      ]),
    ),
  );
}

const { marked, death, ...others } = traitStatus;

export const status: Record<string, Reading<Sheet, Settings>> = {
  life: { read: (sheet) => sheet.life, values: LIVES, open: true, better: 'lower', show: 'value' },
  shock: { read: inShock, open: true, better: 'lower', pending: (sheet) => sheet.shock, show: 'condition' },
  // Forecasts list changes in this order.
  ...forEachTrait({ marked }),
  ...forEachTrait({ death }),
  ...forEachTrait<number | boolean>(others),
};

export const details = forEachTrait<unknown>(traitDetails);
