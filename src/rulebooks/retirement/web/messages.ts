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

  check: { en: 'The Trauma check', it: 'La prova di Trauma' },
  noChecks: { en: 'Nobody has a question mark.', it: 'Nessuno ha il punto interrogativo.' },
  withTrauma: '{name} (Trauma {trauma}?)',
  rollCheck: { en: 'Roll the Trauma check', it: 'Tira la prova di Trauma' },
  checkDue: {
    en: 'The Trauma check has not been rolled for {names}. The question mark will stay, and the check will wait.',
    it: 'Manca la prova di Trauma per {names}. Il punto interrogativo resterà, e la prova sarà rimandata.',
  },
  record: { en: 'The retirement record', it: 'Il registro del ritiro' },
  noRetiring: { en: 'Nobody is retiring.', it: 'Nessuno si sta ritirando.' },
  writeRecord: { en: 'Write the record for {name}', it: 'Compila il registro di {name}' },
  recordsFirst: {
    en: 'Write every retirement record first.',
    it: 'Prima compila tutti i registri del ritiro.',
  },
  rollsFor: { en: 'Rolls for everyone retired: {names}.', it: 'Tira per chi è in ritiro: {names}.' },
  nobodyRetired: {
    en: 'There is nobody in retirement to roll for.',
    it: 'Non c’è nessuno in ritiro per cui tirare.',
  },
  news: { en: 'News from home', it: 'Notizie da casa' },
  noNews: {
    en: 'No news: nobody is Desperate, and nobody is ready to return.',
    it: 'Nessuna notizia: nessuno è in disperazione, e nessuno può ancora tornare.',
  },
  newsDesperate: { en: '{name} is Desperate', it: '{name} è in disperazione' },
  newsTrouble: { en: '{name} is Desperate: {trouble}', it: '{name} è in disperazione: {trouble}' },
  newsDied: { en: '{name} has died in retirement', it: '{name} ha trovato la morte in ritiro' },
  newsReturn: {
    en: '{name} may return: ask their old player',
    it: '{name} può tornare: chiedi a chi ne teneva la scheda',
  },

  exampleScar: { en: 'a burnt jaw', it: 'una mascella ustionata' },
  exampleLimp: { en: 'a limp', it: 'un’andatura zoppa' },
  exampleDebt: { en: 'owes the guild 400 gold', it: 'deve 400 monete d’oro alla gilda' },
  exampleCult: { en: 'the cult remembers', it: 'il culto non dimentica' },
};
