const COLUMN = {
  en: '{numbered, select, true {column {typed}} other {the column “{typed}”}}',
  it: '{numbered, select, true {colonna {typed}} other {colonna “{typed}”}}',
};
const ROW = {
  en: '{sideways, select, true {Column} other {Row}} {number}',
  it: '{sideways, select, true {Colonna} other {Riga}} {number}',
};

export const REFUSALS = {
  quotes: {
    en: 'A quotation mark in this row is never closed.',
    it: 'In questa riga una virgoletta non viene mai chiusa.',
  },
  longRow: {
    en: 'This row has more cells than the header. Put any value that holds a {separator} in quotation marks.',
    it: 'Questa riga ha più celle dell’intestazione. Metti tra virgolette i valori che contengono {separator}.',
  },
  tooWide: {
    en: 'A spreadsheet is limited to {most} headers.',
    it: 'Un foglio di calcolo ammette al massimo {most} intestazioni.',
  },
  columnTwice: {
    en: 'Two columns cannot both be “{column}”.',
    it: 'Due colonne non possono essere entrambe “{column}”.',
  },
  noNames: {
    en: 'No column holds the characters’ names.',
    it: 'Nessuna colonna contiene i nomi dei personaggi.',
  },
  lacking: {
    en: '{who} has no {lacking}, which that sheet needs.',
    it: '{who}: la scheda richiede anche un valore per {lacking}.',
  },
  grouped: {
    en: '{who}: the mark in “{typed}” may be for thousands or for decimals. Write the number without it.',
    it: '{who}: in “{typed}” il separatore può indicare le migliaia o i decimali. Scrivi il numero senza.',
  },
};

export const DOUBTS = {
  which: {
    en: `Is ${COLUMN.en} our {ours}, or something else?`,
    it: `La ${COLUMN.it} corrisponde a {ours}, o è altro?`,
  },
  lacking: {
    en: `A sheet needs {ours}, and no column has that header. Is it ${COLUMN.en}?`,
    it: `Una scheda richiede {ours}, ma nessuna colonna si intitola così. È la ${COLUMN.it}?`,
  },
  twice: {
    en: `An earlier column is {ours} already. Should ${COLUMN.en} be read in its place?`,
    it: `Una colonna precedente è già {ours}. Va letta al suo posto la ${COLUMN.it}?`,
  },
  lookalike: {
    en: `Is ${COLUMN.en} {ours}, or {theirs}, which is not read?`,
    it: `La ${COLUMN.it} è {ours}, o {theirs}, che non viene letto?`,
  },
  secret: {
    en: `Does ${COLUMN.en} say who is an NPC, whom the players must not see?`,
    it: `La ${COLUMN.it} indica chi è un PNG, che i giocatori non devono vedere?`,
  },
  role: {
    en: 'The sheet says neither yes nor no: is “{name}” a player character, or an NPC?',
    it: 'Il foglio non dice né sì né no: “{name}” è un personaggio giocante o un PNG?',
  },
  names: {
    en: `No column is headed “name”. Does ${COLUMN.en}, with “{sample}”, hold the names?`,
    it: `Nessuna colonna si intitola “nome”. I nomi sono nella ${COLUMN.it}, dove c’è “{sample}”?`,
  },
  title: {
    en: 'The title “{name}” speaks of NPCs, and no column says who is one. Is everyone under it an NPC?',
    it: 'Il titolo “{name}” parla di PNG, ma nessuna colonna indica chi lo è. Sono tutti PNG?',
  },
  bare: {
    en: '“{name}” has no scores. Is it a character, or a heading or a note?',
    it: '“{name}” non ha punteggi. È un personaggio, oppure un titolo o una nota?',
  },
  nameless: {
    en: `${ROW.en} has no name. Is it a character, or a sum or a note?`,
    it: `${ROW.it}: manca il nome. È un personaggio, oppure un totale o una nota?`,
  },
  label: {
    en: '“{name}” reads like a label. Is it a character?',
    it: '“{name}” sembra un’etichetta. È un personaggio?',
  },
};

export const LABELS = {
  column: {
    en: '{numbered, select, true {Column {typed}} other {{typed}}}{filled, select, true { ({shown})} other {}}',
    it: '{numbered, select, true {Colonna {typed}} other {{typed}}}{filled, select, true { ({shown})} other {}}',
  },
  row: {
    en: `${ROW.en}{named, select, true {: {name}} other {}}`,
    it: `${ROW.it}{named, select, true {: {name}} other {}}`,
  },
};

/** What a column may be, apart from a value on a sheet. */
export const MEANINGS = {
  skip: { en: 'Not read', it: 'Da non leggere' },
  name: { en: 'Name', it: 'Nome' },
  occupation: { en: 'Occupation, for the nameless', it: 'Mestiere, per chi non ha nome' },
  npc: { en: 'Is an NPC', it: 'È un PNG' },
  pc: { en: 'Is a player character', it: 'È un personaggio giocante' },
};

export const ROW_KINDS = {
  character: { en: 'A player character', it: 'Un personaggio giocante' },
  npc: { en: 'An NPC', it: 'Un PNG' },
  npcs: { en: 'A heading, with NPCs under it', it: 'Un titolo, seguito da PNG' },
  pcs: { en: 'A heading, with player characters under it', it: 'Un titolo, seguito da personaggi giocanti' },
  skip: { en: 'Not read', it: 'Da non leggere' },
};

export const NOTES = {
  ignored: { en: 'Columns that are not read: {columns}.', it: 'Colonne che non vengono lette: {columns}.' },
  lookalike: {
    en: '“{columns}” is taken for {theirs}, and is not read: it is not {ours}.',
    it: 'La colonna “{columns}” è considerata {theirs} e non viene letta: non è {ours}.',
  },
  emptied: {
    en: '{column} is left unknown where the cell seems to hold something else: {cells}.',
    it: '{column} resta senza valore dove la cella sembra indicare altro: {cells}.',
  },
  rows: {
    en: '{kind, select, npc {Taken for NPCs} npcs {Everyone under these headings is an NPC} pcs {Taken for headings} other {Rows that are not read}}: {rows}.',
    it: '{kind, select, npc {Considerati PNG} npcs {Sotto questi titoli sono tutti PNG} pcs {Considerati titoli} other {Righe che non vengono lette}}: {rows}.',
  },
};
