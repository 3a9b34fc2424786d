/** Every refusal of a character starts by saying who it is. */
const WHO = { en: 'Character {number} ({who})', it: 'Personaggio {number} ({who})' };

export const REFUSALS = {
  tooMany: {
    en: 'An import is limited to {most} characters.',
    it: 'Un’importazione ammette al massimo {most} personaggi.',
  },
  noLuck: {
    en: `${WHO.en} has no Luck score. Add it, and import again.`,
    it: `${WHO.it}: manca il punteggio di Fortuna (Luck). Aggiungilo e importa di nuovo.`,
  },
  badValue: { en: `${WHO.en}: {trait}{cause}`, it: `${WHO.it}: {trait}{cause}` },
  noStart: {
    en: 'This “{label}” line belongs to nobody. A character starts at a line like “0-level Occupation: Hunter” or “Neutral Thief (6th level)”.',
    it: 'Questa riga “{label}” non è di nessuno. Un personaggio inizia con una riga come “0-level Occupation: Hunter” o “Neutral Thief (6th level)”.',
  },
  twice: {
    en: `${WHO.en} has a second “{label}” line. If it is somebody else’s, their first line is missing, or comes too late.`,
    it: `${WHO.it}: c’è una seconda riga “{label}”. Se è di un altro personaggio, la sua prima riga manca o arriva troppo tardi.`,
  },
  notAnActor: {
    en: `${WHO.en} is a Foundry “{type}”, not a DCC Player or NPC.`,
    it: `${WHO.it}: in Foundry è di tipo “{type}”, non un Player o un NPC di DCC.`,
  },
  quotes: {
    en: 'A quotation mark in this row is never closed, or has text after it.',
    it: 'In questa riga una virgoletta non viene chiusa, o è seguita da altro testo.',
  },
  longRow: {
    en: 'This row has more cells than the header. Put any value that holds a {separator} in quotation marks.',
    it: 'Questa riga ha più celle dell’intestazione. Metti tra virgolette i valori che contengono {separator}.',
  },
  columnTwice: {
    en: 'The column “{column}” is there twice.',
    it: 'La colonna “{column}” compare due volte.',
  },
  noNames: {
    en: 'The header has no column “name”.',
    it: 'Nell’intestazione manca la colonna “name” (o “nome”).',
  },
  unsureColumn: {
    en: 'Is the column “{typed}” our “{column}”? If so, call it just that; if not, take that word out of its header.',
    it: 'La colonna “{typed}” è la nostra “{column}”? Se sì, chiamala solo così; se no, togli quella parola dal titolo.',
  },
  someTraits: {
    en: `${WHO.en} has no {lacking}. A wound sheet needs all four traits.`,
    it: `${WHO.it}: nessun valore per {lacking}. Una scheda delle ferite richiede tutti e quattro i tratti.`,
  },
};

export const NOTES = {
  renamed: {
    en: 'The name {name} is taken, so this one is {to}.',
    it: 'Il nome {name} è già in uso, quindi diventa {to}.',
  },
  summary: {
    en: 'Row {row}, “{name}”, is taken for a sum and not for a character.',
    it: 'La riga {row}, “{name}”, è considerata un totale e non un personaggio.',
  },
  noSheet: { en: 'no sheet', it: 'senza scheda' },
  ignored: { en: 'Columns that are not read: {columns}.', it: 'Colonne che non vengono lette: {columns}.' },
};
