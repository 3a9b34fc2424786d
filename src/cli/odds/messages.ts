export const HELP = {
  odds: {
    en: 'The exact odds of a question, or a rulebook’s own',
    it: 'Le probabilità esatte di una domanda, o quelle di un regolamento',
  },
  question: {
    en: 'A script with “ask”, - for standard input, a question saved in --campaign, or a rulebook that is listed below',
    it: 'Uno script con “ask”, - per lo standard input, una domanda salvata in --campaign, o uno dei regolamenti elencati sotto',
  },
  simulate: {
    en: 'Sample this many runs instead of solving exactly',
    it: 'Simula questo numero di prove invece di calcolare il risultato esatto',
  },
  noCampaign: {
    en: 'For a rulebook’s odds: leave out the campaign’s settings',
    it: 'Per le probabilità di un regolamento: ignora le impostazioni della campagna',
  },
  table: {
    en: 'A rulebook’s table of exact odds',
    it: 'La tabella delle probabilità esatte di un regolamento',
  },
  tableName: { en: 'A rulebook that is listed below', it: 'Uno dei regolamenti elencati sotto' },
  svg: { en: 'Also save the charts as an SVG file', it: 'Salva anche i grafici in un file SVG' },
  csv: { en: 'Also save the figures as a CSV file', it: 'Salva anche i valori in un file CSV' },
};

export const REFUSALS = {
  unknownTable: { en: 'There is no table “{typed}”.', it: 'Non esiste la tabella “{typed}”.' },
  noTables: {
    en: 'None of the loaded rulebooks has a table.',
    it: 'Nessuno dei regolamenti caricati ha una tabella.',
  },
  otherReport: {
    en: '--{option} goes with “{kind} {name}”.{file, select, true { A question gives that in its own file.} other {}}',
    it: '--{option} si usa con “{kind} {name}”.{file, select, true { Una domanda lo indica nel proprio file.} other {}}',
  },
  onlyQuestion: {
    en: '--simulate goes with a question file. “odds {name}” is always exact.',
    it: '--simulate si usa con il file di una domanda. “odds {name}” è sempre esatto.',
  },
  replaced: {
    en: 'This needs the {name} rulebook, which your own “{heir}” replaces. Use that name, or put the question in a file.',
    it: 'Serve il regolamento {name}, che è sostituito dal tuo “{heir}”. Usa quel nome, o scrivi la domanda in un file.',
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
