/** What can be wrong with a campaign's file. */
export const FILE_FAULTS = {
  foreign: {
    en: '{file} is another program’s database, not a scarbook campaign. It was left untouched.',
    it: '{file} è il database di un altro programma, non una campagna di scarbook. Non è stato toccato.',
  },
  damaged: {
    en: '{file} is damaged, or is not a scarbook campaign.',
    it: '{file} è danneggiato, o non è una campagna di scarbook.',
  },
  newer: {
    en: '{file} was saved by a newer scarbook (format {found}; this one reads up to {known}). It was left untouched. Update scarbook to open it.',
    it: '{file} è stato salvato da uno scarbook più recente (formato {found}; questo legge fino al {known}). Non è stato toccato. Aggiorna scarbook per aprirlo.',
  },
  full: {
    en: 'The disk is full or failing, so nothing was saved to {file}. Free some space and try again.',
    it: 'Il disco è pieno o guasto: nulla è stato salvato in {file}. Libera spazio e riprova.',
  },
  readOnly: {
    en: '{file} or its folder is read-only, so nothing was saved.',
    it: '{file} o la sua cartella è di sola lettura: nulla è stato salvato.',
  },
  busy: {
    en: 'Another program has {file} locked. Nothing can be saved to it until that program lets go.',
    it: 'Un altro programma tiene bloccato {file}. Non vi si può salvare nulla finché non lo rilascia.',
  },
  gone: {
    en: '{file} has been moved or deleted. Put it back, or restore a backup.',
    it: '{file} è stato spostato o eliminato. Rimettilo al suo posto, o ripristina una copia di sicurezza.',
  },
  unopenable: { en: '{file} cannot be opened: {cause}.', it: 'Impossibile aprire {file}: {cause}.' },
};

export const RESTORE_REFUSALS = {
  unknown: {
    en: '{file} has no backup number {number}.',
    it: '{file} non ha una copia di sicurezza numero {number}.',
  },
  unusable: {
    en: 'Backup {number} ({file}) is damaged, or is from a newer scarbook. Nothing was changed. Try another.',
    it: 'La copia numero {number} ({file}) è danneggiata, o viene da uno scarbook più recente. Nulla è cambiato. Provane un’altra.',
  },
};

export const BACKUP_FAILED = {
  damaged: {
    en: 'Part of the campaign’s file is damaged. No backup can be made, and the players’ pages may fail, until you restore an earlier one. Do so soon: every step after it will have to be entered again.',
    it: 'Una parte del file della campagna è danneggiata. Finché non ripristini una copia di sicurezza non se ne possono fare altre, e le pagine dei giocatori potrebbero non funzionare. Fallo presto: ogni passo successivo alla copia andrà inserito di nuovo.',
  },
  unwritable: {
    en: 'Your steps are saved, but no backup could be made in {folder}. Check that the disk has room and that the folder can be written.',
    it: 'I passi sono salvati, ma non è stato possibile fare una copia di sicurezza in {folder}. Controlla che il disco abbia spazio e che la cartella sia scrivibile.',
  },
};

export const OLD_NODE = {
  en: 'scarbook cannot run on Node {version}: install Node 22.12 or later from nodejs.org.',
  it: 'scarbook non funziona con Node {version}: installa Node 22.12 o successivo da nodejs.org.',
};

export const NO_DRIVER = {
  en: '{system, select, win32_arm64 {scarbook’s database has no build for Windows on Arm: install the x64 Node from nodejs.org, which Windows 11 runs too, then delete node_modules and install scarbook again} other {scarbook’s database, libsql, cannot be loaded on this computer ({system}): delete node_modules and install scarbook again, on Linux, macOS or x64 Windows}}.',
  it: '{system, select, win32_arm64 {Il database di scarbook non esiste per Windows su Arm: installa Node per x64 da nodejs.org, che funziona anche lì con Windows 11, poi elimina node_modules e reinstalla scarbook} other {Il database di scarbook, libsql, non si carica su questo computer ({system}): elimina node_modules e reinstalla scarbook, su Linux, macOS o Windows x64}}.',
};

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
