export const REFUSALS = {
  entry: {
    en: 'This campaign export is broken at entry {seq}, so nothing was imported. {cause}',
    it: 'Questa campagna esportata è danneggiata alla voce {seq}: nulla è stato importato. {cause}',
  },
  misfit: {
    en: '“{part}” does not agree with the rest of the log.',
    it: '“{part}” non concorda con il resto del registro.',
  },
  head: {
    en: 'This campaign export is broken, so nothing was imported: its entries do not lead to its “head.{part}”.',
    it: 'Questa campagna esportata è danneggiata e nulla è stato importato: le sue voci non portano al suo “head.{part}”.',
  },
  checksum: {
    en: 'This campaign export was changed after it was made (its checksum is wrong), so nothing was imported.',
    it: 'Questa campagna è stata modificata dopo l’esportazione (il checksum è errato): nulla è stato importato.',
  },
  control: {
    en: 'A text in the export holds a control character.',
    it: 'Un testo dell’esportazione contiene un carattere di controllo.',
  },
  tooDeep: {
    en: 'A value in the export is nested more than {most} levels deep.',
    it: 'Un valore dell’esportazione è annidato per più di {most} livelli.',
  },
  newer: {
    en: 'This campaign was exported by a newer scarbook (version {found}; this one reads up to {known}). Update scarbook to import it.',
    it: 'Questa campagna è stata esportata da uno scarbook più recente (versione {found}; questo legge fino alla {known}). Aggiorna scarbook per importarla.',
  },
  occupied: {
    en: 'This is a whole campaign, and it cannot go on top of one that has begun. Import it into a new one (on the command line, --campaign NEW-FILE).',
    it: 'Questa è una campagna intera e non può sovrapporsi a una già iniziata. Importala in una nuova (da riga di comando, --campaign NUOVO-FILE).',
  },
  tooLarge: {
    en: 'This campaign’s export would be over the limit of {megabytes} MB. Copy the campaign’s file instead.',
    it: 'L’esportazione di questa campagna supererebbe il limite di {megabytes} MB. Copia invece il file della campagna.',
  },
};
