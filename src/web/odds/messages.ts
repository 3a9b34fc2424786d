export const TEXT = {
  mayDo: { en: 'What it may do', it: 'Cosa può succedere' },
  incomplete: { en: 'Fill the step in to see its odds.', it: 'Compila il passo per vederne le probabilità.' },
  unchanged: { en: 'No sheet changes.', it: 'Nessuna scheda cambia.' },
  more: { en: '{count} more', it: '{count, plural, one {Un altro effetto} other {Altri # effetti}}' },
  fewer: { en: 'Fewer', it: 'Meno' },
  simulated: { en: 'simulated', it: 'simulato' },
};
