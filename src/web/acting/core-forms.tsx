import { CONDITION_FORMS } from '../conditions/forms.tsx';
import { joinForm } from '../encounter/JoinForm.tsx';
import { addForm } from './AddForm.tsx';
import type { StepForm } from './acting.ts';
import { correctionForm } from './CorrectionForm.tsx';
import { TEXT } from './messages.ts';
import { addSheetForm, removeSheetForm } from './sheet-forms.tsx';

/** One text after the other. The lines that both begin with come once. */
function joined(saved: string, mine: string): string {
  const [theirs, own] = [saved.split('\n'), mine.split('\n')];
  const parting = own.findIndex((line, place) => line !== theirs[place]);
  return parting < 0 ? saved : [...theirs, ...own.slice(parting)].join('\n').trim();
}

export const CORE_FORMS: Readonly<Record<string, StepForm>> = {
  ...CONDITION_FORMS,
  // Its form needs the enemies, so it is on the Encounter screen.
  'usual-attack': { worthOffering: () => false },
  kill: { icon: 'skull' },
  revive: { icon: 'heart', onCard: () => true },
  unshelve: { icon: 'up', onCard: () => true },
  reveal: { icon: 'eye', onCard: ({ standing }) => standing.away },
  copy: { icon: 'copy', initial: () => ({ count: 1 }) },
  rename: { initial: ({ characters }) => ({ name: characters[0]?.name }) },
  note: {
    icon: 'quill',
    initial: ({ characters }) => ({ notes: characters[0]?.notes }),
    both: ({ characters, value }) => ({
      notes: joined(characters[0]?.notes ?? '', String(value.notes ?? '')),
    }),
  },
  remove: { help: TEXT.removeWarning },
  correct: correctionForm,
  'turn-start': { Fields: () => null, alone: true },
  join: joinForm,
  add: addForm,
  'add-sheet': addSheetForm,
  'remove-sheet': removeSheetForm,
};
