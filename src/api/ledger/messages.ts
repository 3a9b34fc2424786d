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
  otherKind: {
    en: '{file} is not a campaign’s .scarbook file. If it is an export or a party, give it to Import, under Files.',
    it: '{file} non è il file .scarbook di una campagna. Se è un’esportazione o un gruppo, usa Importa, nella schermata File.',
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
