export const TEXT = {
  title: { en: 'Camp', it: 'Campo' },
  lead: { en: 'Day {day} draws to its end.', it: 'Il giorno {day} volge al termine.' },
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
    it: '{days, plural, one {Chiudi la giornata} other {Chiudi # giorni}}',
  },
  unchanged: { en: 'No change', it: 'Nessun cambiamento' },
  changes: '{label}: {from} → {to}',
  byChance: {
    en: 'Dice will fall, so this is one way that it may go.',
    it: 'Si tireranno dei dadi: questo è uno degli esiti possibili.',
  },
  dies: { en: 'Dies on day {day}', it: 'Muore il giorno {day}' },
  faints: { en: 'Falls unconscious on day {day}', it: 'Perde i sensi il giorno {day}' },
  exception: { en: 'Exception', it: 'Eccezione' },
  exceptionFor: { en: 'Exception for {name}', it: 'Eccezione per {name}' },
  ownDay: { en: 'Own day: {kind}', it: 'Giornata a parte: {kind}' },
  sameAsParty: { en: 'Same as the party', it: 'Come il gruppo' },
  done: { en: 'Done', it: 'Fatto' },
  deadly: {
    en: '{names} will not survive',
    it: '{count, plural, one {{names} non sopravvivrà} other {{names} non sopravvivranno}}',
  },
  anyway: { en: 'Let the days pass', it: 'Lascia passare i giorni' },
  nobody: { en: 'Nobody is in camp.', it: 'Non c’è nessuno al campo.' },
};
