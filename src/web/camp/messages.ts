export const TEXT = {
  title: { en: 'Camp', it: 'Campo' },
  lead: {
    en: 'Day {day} draws to its end.{hour, plural, =0 {} one { An hour of it has been counted.} other { # of its hours have been counted.}}',
    it: 'Il giorno {day} volge al termine.{hour, plural, =0 {} one { Ne è stata contata un’ora.} other { Ne sono state contate # ore.}}',
  },
  busy: {
    en: 'The day cannot end while an encounter is under way.',
    it: 'La giornata non può finire mentre è in corso un incontro.',
  },
  toEncounter: { en: 'Go to the encounter', it: 'Vai all’incontro' },
  theDay: { en: 'The party’s day', it: 'La giornata del gruppo' },
  kind: { en: 'Kind of day', it: 'Tipo di giornata' },
  days: { en: 'Days', it: 'Giorni' },
  ahead: {
    en: '{days, plural, one {By morning} other {After # days}}',
    it: '{days, plural, one {Al mattino} other {Dopo # giorni}}',
  },
  end: {
    en: '{days, plural, one {End the day} other {End # days}}',
    it: '{days, plural, one {Chiudi la giornata} other {Fai passare # giorni}}',
  },
  unchanged: { en: 'No change', it: 'Nessun cambiamento' },
  eventful: { en: 'On how many of the {days} days?', it: 'In quanti dei {days} giorni?' },
  eventfulFirst: { en: 'Those days pass first.', it: 'Quei giorni passano per primi.' },
  exception: { en: 'Exception', it: 'Eccezione' },
  exceptionFor: { en: 'Exception for {name}', it: 'Eccezione per {name}' },
  ownDay: { en: 'Own day: {kind}', it: 'Giornata a parte: {kind}' },
  sameAsParty: { en: 'Same as the party', it: 'Come il gruppo' },
  done: { en: 'Done', it: 'Fatto' },
  deadly: { en: '{names} will not survive', it: 'Attesa fatale per {names}' },
  perilous: { en: '{names} may not survive', it: 'Attesa pericolosa per {names}' },
  endAnyway: { en: 'Let the days pass anyway?', it: 'Far passare comunque i giorni?' },
  settled: {
    en: 'That is settled, and nobody is in danger of dying.',
    it: 'È tutto risolto, e nessuno rischia la vita.',
  },
  noForecast: {
    en: 'There is no forecast for these days, so nothing says that everyone survives them.',
    it: 'Per questi giorni non c’è una previsione, quindi nulla assicura che tutti sopravvivano.',
  },
  anyway: { en: 'Let the days pass', it: 'Lascia passare i giorni' },
  nobody: { en: 'Only the date changes.', it: 'Cambia solo la data.' },
};
