export const BACKUP_KINDS = {
  automatic: { en: 'automatic', it: 'automatica' },
  migration: { en: 'before a change of format', it: 'prima di un cambio di formato' },
  replaced: { en: 'before a restore', it: 'prima di un ripristino' },
  unreadable: { en: 'a damaged file, kept as it was', it: 'un file danneggiato, conservato com’era' },
  earlier: { en: 'of an earlier campaign by this name', it: 'di una campagna precedente con questo nome' },
};

export const BACKUP_WORDS = {
  reached: {
    en: 'session {session}, day {day} · {entries, plural, one {one entry} other {# entries}}',
    it: 'sessione {session}, giorno {day} · {entries, plural, one {una voce} other {# voci}}',
  },
  unreadable: {
    en: 'a backup that is damaged, or is from a newer scarbook',
    it: 'una copia danneggiata, o di uno scarbook più recente',
  },
};

export const RESTORE_WORDS = {
  nothing: {
    en: 'No step {tense, select, before {will be} other {was}} lost.',
    it: 'Nessun passo {tense, select, before {andrà} other {è andato}} perso.',
  },
  lost: {
    en: 'The campaign {tense, select, before {will lose} other {lost}} {entries, plural, one {one entry} other {# entries}}{listed, select, all {:} some {, ending with these:} other {.}}',
    it: 'La campagna {tense, select, before {perderà} other {ha perso}} {entries, plural, one {una voce} other {# voci}}{listed, select, all {:} some {; le ultime sono queste:} other {.}}',
  },
  unknown: {
    en: 'Any later step {tense, select, before {will be} other {is}} lost. We cannot tell whether there were any, because the campaign’s file {tense, select, before {is} other {was}} {present, select, missing {missing} newer {from a newer scarbook} other {past reading}}.',
    it: 'Eventuali passi successivi {tense, select, before {andranno} other {sono andati}} persi. Non possiamo sapere se ce ne fossero, perché il file della campagna {tense, select, before {è} other {era}} {present, select, missing {introvabile} newer {di uno scarbook più recente} other {illeggibile}}.',
  },
  sound: {
    en: 'The campaign as it {tense, select, before {is now will be} other {was is}} kept as a backup, so you can return to it.',
    it: 'La campagna {tense, select, before {com’è ora sarà} other {com’era è}} conservata come copia, quindi potrai tornarci.',
  },
  unreadable: {
    en: 'The file that cannot be read {tense, select, before {will be} other {has been}} moved in among the backups, but you cannot return to it.',
    it: 'Il file illeggibile {tense, select, before {sarà} other {è stato}} spostato tra le copie di sicurezza, ma non potrai tornarci.',
  },
  newer: {
    en: 'That file {tense, select, before {will be} other {is}} kept among the backups, unchanged. Update scarbook to return to it.',
    it: 'Quel file {tense, select, before {sarà} other {è}} conservato intatto tra le copie di sicurezza. Aggiorna scarbook per tornarci.',
  },
  linksKept: { en: 'Players’ links stay as they are.', it: 'I link dei giocatori restano invariati.' },
  linksLost: {
    en: 'Players’ links were kept in that file, so any that you gave out must be made again.',
    it: 'I link dei giocatori erano in quel file, quindi quelli che hai distribuito vanno rifatti.',
  },
};
