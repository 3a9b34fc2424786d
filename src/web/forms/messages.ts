export const TEXT = {
  unset: { en: 'Not given', it: 'Non indicato' },
  add: { en: 'Add', it: 'Aggiungi' },
  addTo: { en: 'Add to “{list}”', it: 'Aggiungi a “{list}”' },
  remove: { en: 'Remove {item}', it: 'Rimuovi {item}' },
  key: { en: '{item}: name', it: '{item}: nome' },
};
