export const TEXT = {
  backups: { en: 'Backups', it: 'Copie di sicurezza' },
  see: { en: 'See the backups', it: 'Vedi le copie di sicurezza' },
  backupsMean: {
    en: 'They are made as you play, in {folder}',
    it: 'Vengono create mentre giochi, in {folder}',
  },
  noBackups: { en: 'There is no backup yet.', it: 'Non c’è ancora nessuna copia.' },
  entries: {
    en: '{entries, plural, one {One entry} other {# entries}}',
    it: '{entries, plural, one {Una voce} other {# voci}}',
  },
  restore: { en: 'Restore', it: 'Ripristina' },
  restoreTitle: { en: 'Go back to {time}?', it: 'Tornare al {time}?' },
  restoreMeans: {
    en: 'The campaign as it is now is kept as a backup, so you can return to it. Players’ links stay as they are.',
    it: 'La campagna com’è ora viene conservata come copia, quindi potrai tornarci. I link dei giocatori restano invariati.',
  },
  restored: {
    en: 'Restored the backup of {time}. What it replaced is at the top of the list.',
    it: 'Ripristinata la copia del {time}. Ciò che ha sostituito è in cima all’elenco.',
  },
};
