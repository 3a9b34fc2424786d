export const TEXT = {
  unset: { en: 'Not given', it: 'Non indicato' },
  add: { en: 'Add', it: 'Aggiungi' },
  addTo: { en: 'Add to “{list}”', it: 'Aggiungi a “{list}”' },
  remove: { en: 'Remove {item}', it: 'Rimuovi {item}' },
  twice: { en: 'Two rows are called “{key}”.', it: 'Due righe si chiamano “{key}”.' },
  key: { en: '{item}: name', it: '{item}: nome' },
};
