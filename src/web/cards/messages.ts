export const TEXT = {
  dead: { en: 'Dead', it: 'Senza vita' },
  lost: { en: 'Lost', it: 'Oltre ogni magia' },
  unconscious: { en: 'Unconscious', it: 'Senza sensi' },
  unable: { en: 'Cannot act', it: 'Non può agire' },
  away: { en: 'Out of play', it: 'Fuori dal gioco' },
  shelved: { en: 'Shelved', it: 'Fuori scena' },
  outOf: { en: '{value} of {max}', it: '{value} su {max}' },
};
