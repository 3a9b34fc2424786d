export const TEXT = {
  title: { en: 'Files', it: 'File' },
  lead: { en: 'Every step is saved at once, in {file}', it: 'Ogni passo viene salvato subito, in {file}' },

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

  export: { en: 'Export', it: 'Esporta' },
  download: { en: 'Download', it: 'Scarica' },
};
