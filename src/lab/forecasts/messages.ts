/** `chance` brings its own space, and is empty for what is certain. */
export const CHANGE = {
  dies: { en: 'Dies{chance}', it: 'Muore{chance}' },
  revives: { en: 'Lives again{chance}', it: 'Torna in vita{chance}' },
  strikes: '{field}{chance}',
  ends: { en: '{field}: no longer{chance}', it: '{field}: non più{chance}' },
  becomes: '{field}: {value}{chance}',
  shift: '{field} {from} → {to}',
  or: { en: ' or ', it: ' o ' },
  stays: { en: '{field}: still {to}', it: '{field}: ancora {to}' },
};

export const DAYS = {
  brief: {
    certain: {
      en: '{dead, select, true {Dies} other {Falls unconscious}} on day {day}',
      it: '{dead, select, true {Muore} other {Perde i sensi}} il giorno {day}',
    },
    possible: {
      en: 'May {dead, select, true {die} other {fall unconscious}} from day {day} ({chance})',
      it: 'Può {dead, select, true {morire} other {perdere i sensi}} dal giorno {day} ({chance})',
    },
  },
  named: {
    certain: {
      en: '{name} would {dead, select, true {die} other {be dying}} on day {day}',
      it: '{name} {dead, select, true {morirebbe} other {sarebbe in fin di vita}} il giorno {day}',
    },
    possible: {
      en: '{name} might {dead, select, true {die} other {be dying}} ({chance}), on day {day} at the earliest',
      it: '{name} potrebbe {dead, select, true {morire} other {finire in fin di vita}} ({chance}), non prima del giorno {day}',
    },
  },
  missed: {
    en: 'The rulebook “{rulebook}” is not loaded, so no day would pass on its sheets: {names}.',
    it: 'Il regolamento “{rulebook}” non è caricato, quindi sulle sue schede non passerebbe alcun giorno: {names}.',
  },
  onlyDays: { en: 'Camp takes only “end-day” steps.', it: 'Il campo accetta solo passi “end-day”.' },
};

export const FIT = {
  fit: {
    en: 'Fit in {days, plural, one {# day} other {# days}}{about, select, true { on average} other {}}',
    it: 'In forma tra {days, plural, one {# giorno} other {# giorni}}{about, select, true { in media} other {}}',
  },
  dies: {
    en: 'Dies in {days, plural, one {# day} other {# days}}{about, select, true { on average} other {}}',
    it: 'Muore tra {days, plural, one {# giorno} other {# giorni}}{about, select, true { in media} other {}}',
  },
  never: { en: 'Never fit at this pace', it: 'Mai in forma a questo ritmo' },
  beyondRest: {
    en: 'Even undisturbed rest would not be enough',
    it: 'Non basterebbe nemmeno un riposo indisturbato',
  },
  remedied: {
    en: '{how, select, step {After “{step}”} rest {With undisturbed rest} other {With “{step}” and undisturbed rest}}: {outcome}',
    it: '{how, select, step {Dopo “{step}”} rest {Con un riposo indisturbato} other {Con “{step}” e un riposo indisturbato}}: {outcome}',
  },
};
