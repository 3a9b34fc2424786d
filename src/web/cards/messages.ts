export const TEXT = {
  dead: { en: 'Dead', it: 'Senza vita' },
  lost: { en: 'Lost', it: 'Oltre ogni magia' },
  unconscious: { en: 'Unconscious', it: 'Senza sensi' },
  unable: { en: 'Cannot act', it: 'Non può agire' },
  away: { en: 'Out of play', it: 'Fuori dal gioco' },
  shelved: { en: 'Shelved', it: 'Fuori scena' },
  secret: { en: 'Secret', it: 'In segreto' },
  add: { en: 'Condition or counter', it: 'Condizione o contatore' },
  addFor: { en: 'Condition or counter: {name}', it: 'Condizione o contatore: {name}' },
  less: { en: 'One less: {counter}, {name}', it: 'Uno in meno: {counter}, {name}' },
  more: { en: 'One more: {counter}, {name}', it: 'Uno in più: {counter}, {name}' },
  briefTime: {
    en: '{left}{unit, select, rounds {} hours { h} other { d}}',
    it: '{left}{unit, select, rounds {} hours { h} other { g}}',
  },
  of: { en: 'of {max}', it: 'su {max}' },
  outOf: { en: '{value} of {max}', it: '{value} su {max}' },
};
