export const HELP = {
  odds: {
    en: 'The exact odds of a question, or of one retirement',
    it: 'Le probabilità esatte di una domanda, o di un ritiro',
  },
  question: {
    en: 'A script with “ask”, - for standard input, or the word retirement',
    it: 'Uno script con “ask”, - per lo standard input, o la parola retirement',
  },
  simulate: {
    en: 'Sample this many runs instead of solving exactly',
    it: 'Simula questo numero di prove invece di calcolare il risultato esatto',
  },
  luck: { en: 'For retirement: Luck on retiring', it: 'Per retirement: la Fortuna al ritiro' },
  trauma: { en: 'For retirement: the Trauma score', it: 'Per retirement: il punteggio di Trauma' },
  die: { en: 'For retirement: the complication die', it: 'Per retirement: il dado delle complicazioni' },
  tie: {
    en: 'For retirement: a tie with the complication score (default: as the campaign has it)',
    it: 'Per retirement: il pareggio con il punteggio (predefinito: come nella campagna)',
  },
  noCampaign: {
    en: 'For retirement: leave out the campaign’s settings',
    it: 'Per retirement: ignora le impostazioni della campagna',
  },
  table: {
    en: 'The published retirement table, beside our exact figures',
    it: 'La tabella del ritiro pubblicata, accanto ai nostri valori esatti',
  },
  tableName: { en: 'The only table is retirement', it: 'L’unica tabella è retirement' },
  tableTie: {
    en: 'A tie with the complication score (default: fails, as the published table needs)',
    it: 'Il pareggio con il punteggio (predefinito: fails, come richiede la tabella pubblicata)',
  },
  population: {
    en: 'Who retires: as the published table needs (the default), or as in a real career',
    it: 'Chi si ritira: come richiede la tabella pubblicata (predefinito), o come in una vera carriera',
  },
  svg: { en: 'Also save the charts as an SVG file', it: 'Salva anche i grafici in un file SVG' },
  csv: { en: 'Also save the figures as a CSV file', it: 'Salva anche i valori in un file CSV' },
};

export const REFUSALS = {
  unknownTable: { en: 'There is no table “{typed}”.', it: 'Non esiste la tabella “{typed}”.' },
  onlyRetirement: {
    en: '{option} goes with “odds retirement”. A question gives that in its own file.',
    it: '{option} si usa con “odds retirement”. Una domanda lo indica nel proprio file.',
  },
  onlyQuestion: {
    en: '--simulate goes with a question file. “odds retirement” is always exact.',
    it: '--simulate si usa con il file di una domanda. “odds retirement” è sempre esatto.',
  },
  replaced: {
    en: 'This needs the retirement rulebook, which one of your own replaces. Put the question in a file instead.',
    it: 'Serve il regolamento del ritiro, che è sostituito da uno tuo. Scrivi invece la domanda in un file.',
  },
  noCampaign: { en: 'There is no campaign at {file}.', it: 'In {file} non c’è una campagna.' },
  eitherCampaign: {
    en: 'Give either --campaign or --no-campaign.',
    it: 'Indica --campaign oppure --no-campaign, non entrambe.',
  },
  sameFile: {
    en: '--svg and --csv both name {file}. Give each its own file.',
    it: '--svg e --csv indicano entrambi {file}. Dai a ciascuno il suo file.',
  },
  otherKind: {
    en: '{option} will not replace {file}, which is not a .{kind} file. Choose another name.',
    it: '{option} non sostituisce {file}, che non è un file .{kind}. Scegli un altro nome.',
  },
  unwritable: {
    en: '{option}: {code, select, ENOENT {the folder for {file} does not exist} EISDIR {{file} is a folder} ENOSPC {the disk is full, so {file} was not written} other {{file} cannot be written ({code})}}.',
    it: '{option}: {code, select, ENOENT {la cartella di {file} non esiste} EISDIR {{file} è una cartella} ENOSPC {il disco è pieno, e {file} non è stato scritto} other {impossibile scrivere {file} ({code})}}.',
  },
};

export const WRITTEN = { en: 'Wrote {file}.', it: 'Scritto {file}.' };
