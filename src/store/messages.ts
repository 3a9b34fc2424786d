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
  unopenable: { en: '{file} cannot be opened: {cause}.', it: 'Impossibile aprire {file}: {cause}.' },
};
