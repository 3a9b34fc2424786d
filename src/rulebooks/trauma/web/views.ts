import type { RulebookViews } from '../../../web/rulebooks/views.ts';
import { day } from './Day.tsx';
import { DegreesEditor } from './DegreesEditor.tsx';
import { aftermath, GainFields } from './GainFields.tsx';
import { EncounterStart, SideTerror, TerrorFields } from './Terror.tsx';

export const views: RulebookViews = {
  steps: {
    'gain-trauma': {
      icon: 'spiral',
      Fields: GainFields,
      steps: (step) => (step.points || step.source ? [step] : null),
    },
    terror: { icon: 'eye', Fields: TerrorFields, initial: () => ({ side: 'foes' }) },
    cornered: { onCard: () => true },
  },
  settings: { degrees: { Editor: DegreesEditor } },
  alsoMistaken(field, corrected, { points, today }) {
    const value = Math.max(0, Number(today) + Number(corrected) - Number(points));
    return field === 'points' && today && Number.isInteger(value) && value !== today
      ? { field: 'today', value }
      : undefined;
  },
  EncounterStart,
  Side: SideTerror,
  aftermath,
  day,
  example: {
    sheets: [
      { will: 2, points: 4 },
      { will: 1, points: 9, lasting: 6 },
      { will: 3, points: 2 },
      { will: 1, points: 5, lasting: 2 },
      { will: 0 },
    ],
    story: (names) => [{ do: 'gain-trauma', who: names.slice(1, 4), source: 'a terrible sight' }],
  },
};
