export const TEXT = {
  title: { en: 'Files', it: 'File' },
  lead: { en: 'Every step is saved at once, in {file}', it: 'Ogni passo viene salvato subito, in {file}' },

  import: { en: 'Import', it: 'Importa' },
  formats: {
    en: '{dcc, select, true {Purple Sorcerer characters, Foundry VTT actors, a} other {A}} party as CSV, another GM’s settings, or a whole exported campaign. You see what it holds before anything is saved.',
    it: '{dcc, select, true {Personaggi di Purple Sorcerer, attori di Foundry VTT, un} other {Un}} gruppo in CSV, le impostazioni di un altro GM o un’intera campagna esportata. Ne vedrai il contenuto prima che venga salvato qualcosa.',
  },
  paste: { en: 'Paste here, or drop a file', it: 'Incolla qui, o trascina un file' },
  choose: { en: 'Choose a file', it: 'Scegli un file' },
  preview: { en: 'Preview', it: 'Anteprima' },
  oneFile: { en: 'Drop one file at a time.', it: 'Trascina un file alla volta.' },
  oneUndo: { en: 'One Undo takes it all back.', it: 'Un solo Annulla revoca l’intera importazione.' },
  beside: {
    en: 'It becomes a campaign of its own, and no other is changed.',
    it: 'Diventa una campagna a sé, e nessun’altra viene modificata.',
  },
  importNew: { en: 'Import and open it', it: 'Importala e aprila' },

  export: { en: 'Export', it: 'Esporta' },
  download: { en: 'Download', it: 'Scarica' },

  backups: { en: 'Backups', it: 'Copie di sicurezza' },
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
