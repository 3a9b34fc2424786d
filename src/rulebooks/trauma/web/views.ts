import type { RulebookViews } from '../../../web/rulebooks/views.ts';
import { day } from './Day.tsx';
import { DegreesEditor } from './DegreesEditor.tsx';
import { Aftermath, GainFields } from './GainFields.tsx';
import { Glance } from './Glance.tsx';
import { EncounterStart, SideTerror, TerrorFields } from './Terror.tsx';

export const views: RulebookViews = {
  steps: {
    'gain-trauma': { Fields: GainFields, steps: (step) => (step.points || step.source ? [step] : null) },
    terror: { Fields: TerrorFields, initial: () => ({ side: 'foes' }) },
  },
  settings: { degrees: DegreesEditor },
  Glance,
  EncounterStart,
  Side: SideTerror,
  Aftermath,
  day,
};
