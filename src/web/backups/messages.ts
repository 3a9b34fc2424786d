export const TEXT = {
  backups: { en: 'Backups', it: 'Copie di sicurezza' },
  see: { en: 'See the backups', it: 'Vedi le copie di sicurezza' },
  backupsMean: {
    en: 'Each is listed by its last step. They are made as you play, in {folder}',
    it: 'Ognuna è indicata dal suo ultimo passo. Vengono create mentre giochi, in {folder}',
  },
  backupsHere: {
    en: 'Each is listed by its last step. They are made as you play, in this browser.',
    it: 'Ognuna è indicata dal suo ultimo passo. Vengono create mentre giochi, in questo browser.',
  },
  noBackups: { en: 'There are no backups.', it: 'Non ci sono copie di sicurezza.' },
  backUp: { en: 'Back up now', it: 'Fai una copia ora' },
  backedUp: { en: 'Every step so far is in a backup.', it: 'Tutti i passi fin qui sono in una copia.' },
  restore: { en: 'Restore', it: 'Ripristina' },
  restoreTitle: { en: 'Restore this backup?', it: 'Ripristinare questa copia?' },
  restored: { en: 'The backup is restored', it: 'La copia è stata ripristinata' },
  lastStep: { en: 'Its last step:', it: 'Il suo ultimo passo:' },
  done: { en: 'Carry on', it: 'Continua' },
  waiting: { en: 'Waiting for the campaign’s file', it: 'In attesa del file della campagna' },
  waitingMeans: {
    en: 'What you asked for will be done as soon as it does. Other campaigns are not held up.',
    it: 'Ciò che hai chiesto sarà fatto appena possibile. Le altre campagne non sono bloccate.',
  },
  stopWaiting: { en: 'Stop waiting', it: 'Smetti di attendere' },
};
