export const TEXT = {
  trauma: { en: 'Trauma score', it: 'Punteggio di Trauma' },
  questionMark: { en: 'with a question mark', it: 'con il punto interrogativo' },
  luck: { en: 'Luck', it: 'Fortuna' },
  scars: { en: 'Scars', it: 'Cicatrici' },
  unnamedScars: { en: '{count} undescribed', it: '{count} senza descrizione' },
  die: { en: 'Die', it: 'Dado' },
  score: { en: 'Score', it: 'Punteggio' },
  complications: { en: 'Complications', it: 'Complicazioni' },
  desperate: { en: 'Desperate', it: 'In disperazione' },
  settled: { en: 'Settled', it: 'Vita assestata' },
  recordLuck: {
    en: 'Rolls against Luck {luck}, as on the day of retiring',
    it: 'Tira su Fortuna {luck}, come nel giorno del ritiro',
  },

  goesDown: { en: 'Goes down', it: 'A terra' },
  goesDownHelp: { en: 'They have fallen in play. What becomes of them?', it: 'È a terra. Che cosa succede?' },
  fate: { en: 'What happens', it: 'Cosa succede' },
  fateSaved: { en: 'Saved', it: 'In salvo' },
  fateSavedMeans: {
    en: 'help came in time: Trauma and a scar',
    it: 'i soccorsi arrivano in tempo: Trauma e una cicatrice',
  },
  fateBody: { en: 'Recover the body', it: 'Recupera il corpo' },
  fateBodyMeans: {
    en: 'lives on a d20 at or under Luck',
    it: 'vive con un d20 pari o inferiore alla Fortuna',
  },
  fateDead: { en: 'Dead', it: 'Morte' },
  fateDeadMeans: { en: 'nothing can be done', it: 'non c’è nulla da fare' },
  complicationsHint: {
    en: 'Possible complications, one a line',
    it: 'Possibili complicazioni, una per riga',
  },
};
