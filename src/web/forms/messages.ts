export const TEXT = {
  unset: { en: 'Not given', it: 'Non indicato' },
  add: { en: 'Add', it: 'Aggiungi' },
  addTo: { en: 'Add to “{list}”', it: 'Aggiungi a “{list}”' },
  remove: { en: 'Remove {item}', it: 'Rimuovi {item}' },
  twice: { en: 'Two rows are called “{key}”.', it: 'Due righe si chiamano “{key}”.' },
  everyoneThere: {
    en: 'With nobody picked, it is everyone who is there and awake.',
    it: 'Se non scegli nessuno, vale per tutti i presenti che sono svegli.',
  },
  key: { en: '{item}: name', it: '{item}: nome' },
};
