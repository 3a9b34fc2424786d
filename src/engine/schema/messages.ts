/** What is said about a value that does not fit its schema. */
export const FAULTS = {
  unknownField: { en: 'There is no field “{typed}”.', it: 'Non esiste il campo “{typed}”.' },
  unknownChoice: { en: '“{typed}” is not one of the choices.', it: '“{typed}” non è tra le scelte.' },
  twice: { en: '“{field}” is given twice.', it: '“{field}” compare due volte.' },
  missing: { en: '“{field}” is missing.', it: 'Manca “{field}”.' },
  type: {
    en: '“{field}” must be {expected, select, int {a whole number} number {a number} boolean {true or false} string {text} array {a list} other {a set of fields, such as “name: value”}}, not {found}.',
    it: '“{field}” deve essere {expected, select, int {un numero intero} number {un numero} boolean {true o false} string {un testo} array {un elenco} other {un insieme di campi, come “nome: valore”}}, non {found}.',
  },
  tooSmall: {
    en: '“{field}” {origin, select, string {cannot be empty} array {needs at least {limit, plural, one {one item} other {# items}}} other {must be {inclusive, select, true {at least} other {more than}} {limit}, not {found}}}.',
    it: '“{field}” {origin, select, string {non può essere vuoto} array {richiede almeno {limit, plural, one {un elemento} other {# elementi}}} other {deve essere {inclusive, select, true {almeno} other {più di}} {limit}, non {found}}}.',
  },
  tooBig: {
    en: '“{field}” {origin, select, string {is limited to {limit} characters} array {is limited to {limit} items} other {must be at most {limit}, not {found}}}.',
    it: '“{field}” {origin, select, string {ammette al massimo {limit} caratteri} array {ammette al massimo {limit} elementi} other {deve essere al massimo {limit}, non {found}}}.',
  },
  choice: {
    en: '“{field}” must be one of {options}, not {found}.',
    it: '“{field}” deve essere uno tra {options}, non {found}.',
  },
  die: { en: '“{typed}” is not a die. Write it like d8.', it: '“{typed}” non è un dado. Scrivilo come d8.' },
  noDice: {
    en: 'This takes a plain number, not dice. Roll {typed} yourself, and give the total.',
    it: 'Qui serve un numero, non dei dadi. Tira tu {typed} e indica il totale.',
  },
  throws: {
    en: 'A transform or a refinement in a rulebook’s schema failed: {cause}',
    it: 'Una trasformazione o un controllo nello schema di un regolamento ha dato errore: {cause}',
  },
  otherDie: {
    en: 'There is no d{sides} here. Choose from: {options}.',
    it: 'Qui non esiste il d{sides}. Scegli tra: {options}.',
  },
  control: {
    en: 'This text holds a control character, which cannot be shown.',
    it: 'Questo testo contiene un carattere di controllo, che non si può mostrare.',
  },
  reserved: { en: '“{typed}” cannot be used as a name.', it: '“{typed}” non si può usare come nome.' },
  format: {
    en: '“{field}” cannot be {found}: it is not written the way that its rulebook asks.',
    it: '“{field}” non può essere {found}: non è scritto come richiede il suo regolamento.',
  },
  column: {
    en: 'In a table’s rows, scarbook itself uses the name “{column}”. Give your column another name.',
    it: 'Nelle righe di una tabella il nome “{column}” serve a scarbook. Dai un altro nome alla tua colonna.',
  },
  other: '“{field}”: {text}',
  aList: { en: 'a list', it: 'un elenco' },
  aGroup: { en: 'a set of fields', it: 'un insieme di campi' },
  nothing: { en: 'nothing', it: 'vuoto' },
};
