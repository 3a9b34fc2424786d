export const TEXT = {
  kind: { en: 'What to add', it: 'Cosa aggiungere' },
  usedBefore: { en: 'Names used before', it: 'Nomi già usati' },
  conditionExample: { en: 'poisoned', it: 'veleno' },
  counterExample: { en: 'Torches', it: 'Torce' },
  lasts: { en: 'Lasts', it: 'Durata' },
  untilEnded: { en: 'Until ended', it: 'Senza scadenza' },
  howMany: {
    en: 'How many {unit, select, rounds {rounds} hours {hours} other {days}}',
    it: '{unit, select, rounds {Quanti round} hours {Quante ore} other {Quanti giorni}}',
  },
  secret: {
    en: 'Secret: the players see nothing of it',
    it: 'In segreto: i giocatori non ne vedono traccia',
  },
  endNow: { en: 'End it now', it: 'Toglila subito' },
  removeCounter: { en: 'Remove the counter', it: 'Togli il contatore' },
  how: { en: 'Now at {value}', it: 'Ora è a {value}' },
  add: { en: 'Add', it: 'Aggiungi' },
  subtract: { en: 'Subtract', it: 'Sottrai' },
  set: { en: 'Set to', it: 'Imposta a' },
};
