/** What can be wrong with a campaign's file. */
export const FILE_FAULTS = {
  foreign: {
    en: '{file} is another program’s database, not a scarbook campaign. It was left untouched.',
    it: '{file} è il database di un altro programma, non una campagna di scarbook. Non è stato toccato.',
  },
  damaged: {
    en: '{file} is damaged, or is not a scarbook campaign. It was left untouched. “scarbook restore” lists its backups.',
    it: '{file} è danneggiato, o non è una campagna di scarbook. Non è stato toccato. “scarbook restore” ne elenca le copie di sicurezza.',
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
    en: 'Another program has kept {file} locked for {seconds} seconds, so nothing was saved. Try again.',
    it: 'Un altro programma tiene bloccato {file} da {seconds} secondi: nulla è stato salvato. Riprova.',
  },
  gone: {
    en: '{file} was moved or deleted while it was open, so nothing was saved. Put it back, or see its backups with “scarbook restore”.',
    it: '{file} è stato spostato o eliminato mentre era aperto: nulla è stato salvato. Rimettilo al suo posto, o guardane le copie di sicurezza con “scarbook restore”.',
  },
  unopenable: { en: '{file} cannot be opened: {cause}.', it: 'Impossibile aprire {file}: {cause}.' },
};

export const RESTORE_REFUSALS = {
  unknown: {
    en: '{file} has no backup number {number}. “scarbook restore” lists its backups.',
    it: '{file} non ha una copia di sicurezza numero {number}. “scarbook restore” le elenca.',
  },
  unusable: {
    en: 'Backup {number} ({file}) is damaged, or is from a newer scarbook. Nothing was changed. Try another.',
    it: 'La copia numero {number} ({file}) è danneggiata, o viene da uno scarbook più recente. Nulla è cambiato. Provane un’altra.',
  },
};

/** The step itself was saved, so this must not repeat a fault's “nothing was saved”. */
export const BACKUP_FAILED = {
  en: 'The step is saved, but no backup could be made{damaged, select, true {: part of the campaign’s file is damaged. “scarbook restore” lists its backups} other { in {folder}. Check that the disk has room and that the folder can be written}}.',
  it: 'Il passo è salvato, ma non è stato possibile fare una copia di sicurezza{damaged, select, true {: una parte del file della campagna è danneggiata. “scarbook restore” ne elenca le copie} other { in {folder}. Controlla che il disco abbia spazio e che la cartella sia scrivibile}}.',
};

export const BACKUP_KINDS = {
  automatic: { en: 'automatic', it: 'automatica' },
  migration: { en: 'before a change of format', it: 'prima di un cambio di formato' },
  replaced: { en: 'before a restore', it: 'prima di un ripristino' },
  unreadable: {
    en: 'unreadable file, kept by a restore',
    it: 'file illeggibile, conservato da un ripristino',
  },
  earlier: { en: 'of an earlier campaign by this name', it: 'di una campagna precedente con questo nome' },
};
