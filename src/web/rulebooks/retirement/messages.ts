export const TEXT = {
  trauma: 'Trauma',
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
};
