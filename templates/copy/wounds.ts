import type { Reading } from 'scarbook';
import { boxesOf } from '../../src/rulebooks/wounds/layout.ts';
import { type Sheet, TRAITS } from '../../src/rulebooks/wounds/sheet.ts';

export const CARD: Record<string, Partial<Reading<Sheet>>> = {
  life: { show: 'value' },
  shock: { show: 'condition' },
};
for (const trait of TRAITS) {
  CARD[`${trait}.marked`] = { show: 'meter', max: (sheet) => boxesOf(sheet[trait].sheet) };
  CARD[`${trait}.death`] = { show: 'condition' };
  CARD[`${trait}.treated`] = { show: 'condition' };
}
