import type { RulebookViews } from '../../../web/rulebooks/views.ts';
import { day } from './Day.tsx';
import { DegreesEditor } from './DegreesEditor.tsx';
import { Aftermath, GainFields } from './GainFields.tsx';
import { Glance } from './Glance.tsx';
import { mourningForm } from './Mourning.tsx';
import { readingsOf } from './readings.ts';
import { EncounterStart, SideTerror, TerrorFields } from './Terror.tsx';

export const views: RulebookViews = {
  steps: {
    'gain-trauma': { Fields: GainFields, steps: (step) => (step.points || step.source ? [step] : null) },
    mourn: mourningForm,
    'terror-modifier': {
      initial: ({ characters: [first] }) => ({
        amount: first?.sheets.trauma && readingsOf(first.sheets.trauma).terrorModifier,
      }),
    },
    terror: { Fields: TerrorFields, initial: () => ({ side: 'foes' }) },
  },
  settings: { degrees: DegreesEditor },
  Glance,
  EncounterStart,
  Side: SideTerror,
  Aftermath,
  day,
};
