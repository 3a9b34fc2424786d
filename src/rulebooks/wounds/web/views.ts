import type { RulebookViews } from '../../../web/rulebooks/views.ts';
import { HealFields, HitFields, Setup, TreatFields, traitToHeal } from './forms.tsx';
import { refitForm } from './RefitForm.tsx';
import { Sheet } from './Sheet.tsx';
import { SheetsEditor } from './SheetsEditor.tsx';

export const views: RulebookViews = {
  steps: {
    hit: {
      Fields: HitFields,
      initial: () => ({ trait: 'PHY' }),
      steps: ({ hp, ...step }) => (step.critical ? [step] : hp ? [{ ...step, hp }] : null),
    },
    treat: { Fields: TreatFields },
    heal: { Fields: HealFields, initial: ({ characters }) => ({ trait: traitToHeal(characters) }) },
    'wound-sheet': refitForm,
  },
  Setup,
  Glance: Sheet,
  settings: { sheets: SheetsEditor },
};
