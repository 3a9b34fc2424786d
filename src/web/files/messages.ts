export const TEXT = {
  title: { en: 'Files', it: 'File' },
  lead: { en: 'Every step is saved at once, in {file}', it: 'Ogni passo viene salvato subito, in {file}' },

  campaignFile: { en: 'The campaign’s file', it: 'Il file della campagna' },
  campaignFileMeans: {
    en: 'One file carries the whole campaign to another device, with its history and your secrets. It holds no access keys.',
    it: 'Un solo file porta l’intera campagna su un altro dispositivo, con la sua storia e i tuoi segreti. Non contiene chiavi di accesso.',
  },
  save: { en: 'Save to a file', it: 'Salva in un file' },
  open: { en: 'Open a file', it: 'Apri un file' },
  further: { en: 'This campaign has gone further here', it: 'Qui la campagna è andata più avanti' },
  parted: {
    en: 'The campaign and the file have parted ways',
    it: 'La campagna e il file hanno preso strade diverse',
  },
  furtherMeans: {
    en: 'This device has {lost, plural, one {one step} other {# steps}} that {name} lacks{gained, plural, =0 {} one {, and the file has one of its own} other {, and the file has # of its own}}. If you keep both, the file opens as a second campaign and nothing is lost.',
    it: 'Su questo dispositivo {lost, plural, one {c’è un passo che manca} other {ci sono # passi che mancano}} in {name}{gained, plural, =0 {} one {, e il file ne ha uno suo} other {, e il file ne ha # suoi}}. Se le tieni entrambe, il file si apre come seconda campagna e nulla va perso.',
  },
  opened: {
    en: '{gained, plural, =0 {This campaign already had every step of {name}.} one {One step was added from {name}.} other {# steps were added from {name}.}}',
    it: '{gained, plural, =0 {Questa campagna aveva già tutti i passi di {name}.} one {È stato aggiunto un passo da {name}.} other {Sono stati aggiunti # passi da {name}.}}',
  },
  ifReplaced: { en: 'If the file replaces it', it: 'Se il file la sostituisce' },
  keepBoth: { en: 'Keep both', it: 'Tieni entrambe' },
  replace: { en: 'Replace', it: 'Sostituisci' },

  import: { en: 'Import', it: 'Importa' },
  previewFirst: {
    en: 'You see what it holds before anything is saved.',
    it: 'Ne vedrai il contenuto prima che venga salvato qualcosa.',
  },
  paste: { en: 'Paste here, or drop files', it: 'Incolla qui, o trascina dei file' },
  choose: { en: 'Choose files', it: 'Scegli i file' },
  preview: { en: 'Preview', it: 'Anteprima' },
  cancel: { en: 'Cancel', it: 'Rinuncia' },
  reading: {
    en: 'Change how the columns and rows are read',
    it: 'Cambia come vengono lette colonne e righe',
  },
  people: {
    en: 'Is someone already here, under another name?',
    it: 'Qualcuno è già presente, con un altro nome?',
  },
  undecided: { en: 'Choose…', it: 'Scegli…' },
  conflicts: {
    en: 'You and the file each have a value for these. Choose which to keep.',
    it: 'Per queste voci hai un valore diverso da quello del file. Scegli quale tenere.',
  },
  oneUndo: { en: 'One Undo takes it all back.', it: 'Un solo Annulla revoca l’intera importazione.' },
  nothingYet: { en: 'Nothing has been saved.', it: 'Non è stato salvato nulla.' },
  beside: {
    en: 'It becomes a campaign of its own, and no other is changed.',
    it: 'Diventa una campagna a sé, e nessun’altra viene modificata.',
  },
  importNew: { en: 'Import and open it', it: 'Importala e aprila' },

  rulebooks: { en: 'This campaign’s own rulebooks', it: 'I regolamenti propri di questa campagna' },
  rulebooksMean: {
    en: 'They travel with the campaign. To change one, import its new version.',
    it: 'Viaggiano con la campagna. Per modificarne uno, importane la nuova versione.',
  },
  remove: { en: 'Remove', it: 'Togli' },

  export: { en: 'Export', it: 'Esporta' },
  download: { en: 'Download', it: 'Scarica' },
};
