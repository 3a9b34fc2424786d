export const TEXT = {
  unset: { en: 'Not given', it: 'Non indicato' },
  amount: { en: '7 or 2d6+1', it: '7 o 2d6+1' },
  add: { en: 'Add', it: 'Aggiungi' },
  addTo: { en: 'Add to “{list}”', it: 'Aggiungi a “{list}”' },
  remove: { en: 'Remove {item}', it: 'Rimuovi {item}' },
  key: { en: '{item}: name', it: '{item}: nome' },
};
