export const GROUPS = {
  encounters: { en: 'Encounters and days:', it: 'Incontri e giorni:' },
  characters: { en: 'Characters:', it: 'Personaggi:' },
  campaign: { en: 'The campaign:', it: 'La campagna:' },
};

export const STEP_HELP = {
  who: {
    en: '{several, select, true {One name, or several as Mara,Ivo} other {One name}}',
    it: '{several, select, true {Un nome, o più nomi come Mara,Ivo} other {Un nome}}',
  },
  amount: { en: 'a number, or dice such as 2d6+1', it: 'un numero, o dadi come 2d6+1' },
  range: { en: '{min} to {max}', it: 'da {min} a {max}' },
  default: { en: 'default {value}', it: 'predefinito {value}' },
  repeat: { en: 'repeat it for more', it: 'ripetibile' },
  not: { en: '{label}: no', it: '{label}: no' },
  sheet: { en: 'Give them this sheet', it: 'Assegna questa scheda' },
  dice: {
    en: 'The faces that were rolled at the table, in order, as 7,3. A dF shows -1, 0 or 1',
    it: 'Le facce uscite al tavolo, in ordine, come 7,3. Un dF dà -1, 0 o 1',
  },
  answers: {
    en: 'Answer a choice beforehand, as {choice}:ANSWER, or with a list for each time that it is asked (choices: {choices})',
    it: 'Risponde in anticipo a una scelta, come {choice}:RISPOSTA, o con un elenco per le volte successive (scelte: {choices})',
  },
  ask: { en: 'Ask for each die that the step rolls', it: 'Chiede ogni dado che il passo tira' },
  yes: {
    en: 'Go ahead even if the days may leave someone dying or dead, or a rulebook is not loaded',
    it: 'Procede anche se nei giorni qualcuno può finire in fin di vita o morire, o se manca un regolamento',
  },
  nested: {
    en: 'A value with parts takes them in order or by name (a,b,name=c), as inline YAML, or from a YAML file as @FILE.',
    it: 'Un valore composto si scrive in ordine o per nome (a,b,nome=c), come YAML in linea, o da un file YAML con @FILE.',
  },
};

export const STEP_REFUSALS = {
  missing: {
    en: '“{field}” is missing. Write: scarbook {usage}',
    it: 'Manca “{field}”. Scrivi: scarbook {usage}',
  },
  whichOption: {
    en: '{typed} could be for more than one rulebook. Write one of: {options}.',
    it: '{typed} può riferirsi a più di un regolamento. Scrivi una tra: {options}.',
  },
  noKey: {
    en: '“{typed}” needs a name in front, as in NAME:VALUE.',
    it: '“{typed}” richiede un nome davanti, come in NOME:VALORE.',
  },
  tooManyParts: {
    en: '“{typed}” is one part too many; the parts are {fields}.',
    it: '“{typed}” è una parte di troppo; le parti sono {fields}.',
  },
  face: {
    en: '“{typed}” is not a face of a die. Write the faces as 7,3.',
    it: '“{typed}” non è la faccia di un dado. Scrivi le facce come 7,3.',
  },
  noTerminal: {
    en: '--ask needs a terminal. Give the faces with --dice instead.',
    it: '--ask richiede un terminale. Indica invece le facce con --dice.',
  },
  faceOfDie: {
    en: 'A d{sides} shows {sides, select, F {−1, 0 or 1} other {1 to {sides}}}.',
    it: 'Un d{sides} dà {sides, select, F {−1, 0 o 1} other {da 1 a {sides}}}.',
  },
};

export const DAYS = {
  which: { en: 'What kind of days were these {days}?', it: 'Che tipo di giorni sono stati questi {days}?' },
  unsaid: {
    en: 'Say what kind of days these {days} were ({kinds}), as in: scarbook end-day {kind} --days {days}',
    it: 'Indica che tipo di giorni sono stati questi {days} ({kinds}), come in: scarbook end-day {kind} --days {days}',
  },
  perilous: {
    en: 'No day has passed. Tend to them first, or add --yes to let it happen.',
    it: 'Non è passato alcun giorno. Presta prima le cure, o aggiungi --yes per lasciare che accada.',
  },
  unloaded: {
    en: 'No day has passed. Load the rulebook with --rulebook, or add --yes to go on without it.',
    it: 'Non è passato alcun giorno. Carica il regolamento con --rulebook, o aggiungi --yes per farne a meno.',
  },
  question: { en: 'Let the days pass anyway?', it: 'Far passare comunque i giorni?' },
  yes: { en: 'Yes', it: 'Sì' },
  no: { en: 'No', it: 'No' },
};
