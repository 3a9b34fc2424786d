import type { Data } from '../../../api/api.ts';
import type { RulebookViews } from '../../../web/rulebooks/views.ts';
import { HealFields, HitFields, Setup, TreatFields, traitToHeal } from './forms.tsx';
import { TEXT } from './messages.ts';
import { refitForm } from './RefitForm.tsx';
import { TRAITS } from './readings.ts';
import { SheetsEditor } from './SheetsEditor.tsx';

const scores = (...each: number[]): Data =>
  Object.fromEntries(TRAITS.map((trait, index) => [trait, each[index]]));

export const views: RulebookViews = {
  steps: {
    hit: {
      icon: 'sword',
      Fields: HitFields,
      initial: () => ({ trait: 'PHY' }),
      steps: ({ hp, ...step }) => (step.critical ? [step] : hp ? [{ ...step, hp }] : null),
    },
    treat: { icon: 'cross', Fields: TreatFields },
    heal: { Fields: HealFields, initial: ({ characters }) => ({ trait: traitToHeal(characters) }) },
    'wound-sheet': refitForm,
  },
  Setup,
  settings: { sheets: { Editor: SheetsEditor, help: TEXT.sheetsHelp } },
  example: {
    sheets: [
      scores(10, 8, 9, 7),
      scores(7, 10, 8, 9),
      scores(9, 7, 10, 8),
      scores(8, 9, 7, 10),
      scores(6, 5, 5, 5),
    ],
    story: ([first, second, third]) => [
      { do: 'hit', who: first, trait: 'PHY', hp: 16, dice: [7] },
      { do: 'treat', who: first, trait: 'PHY' },
      { do: 'hit', who: second, trait: 'SPI', hp: 19, dice: [8, 6] },
      { do: 'hit', who: third, trait: 'PHY', hp: 5 },
    ],
  },
};
