export const STEP = {
  dies: { en: 'dies', it: 'muore' },
  alike: {
    en: '{first}{others, plural, =0 {} one {, {second}} other { and # others}}',
    it: '{first}{others, plural, =0 {} one {, {second}} other { e altri # personaggi}}',
  },
  shift: '{field} {from} → {to}',
};

export const RETIRED = {
  recovers: {
    en: 'Recovers {chance}{ever, select, true {, in about {sessions, plural, one {# session} other {# sessions}}} other {}}',
    it: 'Si riprende: {chance}{ever, select, true {, in circa {sessions, plural, one {# sessione} other {# sessioni}}} other {}}',
  },
  stays: {
    en: 'Dies {chance} if they never return',
    it: 'Se non torna, muore: {chance}',
  },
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
  remedied: {
    en: '{remedy, select, treat {If treated} rest {With rest} other {With treatment and rest}}: {outcome}',
    it: '{remedy, select, treat {Con le cure} rest {Con il riposo} other {Con cure e riposo}}: {outcome}',
  },
};
