/** The refusals behind an action's `only`. A rulebook may word them for itself. */
export const ONLY = {
  'only.living': { en: '{name} is dead.', it: '{name} è senza vita.' },
  'only.able': { en: '{name} cannot act.', it: '{name} non può agire.' },
};

/** What a part of a declaration must be. Each is shown after the path to that part. */
export const SHAPES = {
  function: { en: 'This must be a function.', it: 'Deve essere una funzione.' },
  flag: { en: 'This must be true or false.', it: 'Deve essere true o false.' },
  text: { en: 'This must be text.', it: 'Deve essere un testo.' },
  list: { en: 'This must be a list.', it: 'Deve essere un elenco.' },
  object: { en: 'This must be an object.', it: 'Deve essere un oggetto.' },
  version: { en: 'This must be a whole number from 1.', it: 'Deve essere un numero intero da 1 in su.' },
  schema: {
    en: 'This must be a schema, such as whole(0, 9) or z.boolean().',
    it: 'Deve essere uno schema, come whole(0, 9) o z.boolean().',
  },
  objectSchema: {
    en: 'This must be a schema made with z.object().',
    it: 'Deve essere uno schema creato con z.object().',
  },
  fields: {
    en: 'Write the fields as a plain object, without z.object().',
    it: 'Scrivi i campi in un oggetto semplice, senza z.object().',
  },
  dashedName: {
    en: 'A name like this has up to 40 lower-case letters, digits and dashes, and starts with a letter: death-saves.',
    it: 'Un nome così ha al massimo 40 tra lettere minuscole, cifre e trattini, e inizia con una lettera: death-saves.',
  },
  name: {
    en: 'A name like this has letters, digits and dashes, and starts with a letter: maxHp.',
    it: 'Un nome così ha lettere, cifre e trattini, e inizia con una lettera: maxHp.',
  },
};

export const FAULTS = {
  unknown: {
    en: '“{typed}” is not known here. {near, select, true {Did you mean “{options}”?} other {Choose from: {options}.}}',
    it: 'Qui “{typed}” non esiste. {near, select, true {Intendevi “{options}”?} other {Scegli tra: {options}.}}',
  },
  missing: { en: '“{name}” is missing.', it: 'Manca “{name}”.' },
  reserved: {
    en: 'scarbook itself uses the name “{name}” here. Choose another.',
    it: 'Qui il nome “{name}” serve a scarbook. Scegline un altro.',
  },
  noDefault: {
    en: 'Every setting needs a default. End its schema with .default(…).',
    it: 'Ogni impostazione richiede un valore predefinito. Termina il suo schema con .default(…).',
  },
  nested: {
    en: '“{name}” cannot be both a reading and a group of readings.',
    it: '“{name}” non può essere sia una lettura sia un gruppo di letture.',
  },
  noUpgrade: {
    en: 'Version {version} needs “upgrade”, to read the sheets of earlier versions.',
    it: 'La versione {version} richiede “upgrade”, per leggere le schede delle versioni precedenti.',
  },
  noFields: {
    en: 'Only these moments take fields: {options}.',
    it: 'Solo questi momenti accettano campi: {options}.',
  },
  daily: {
    en: 'One step may end many days, so dayEnd takes no “prepare” and no amount(). Roll in its rule.',
    it: 'Un passo può chiudere molti giorni, quindi dayEnd non accetta “prepare” né amount(). Tira nella sua regola.',
  },
  noRestart: {
    en: 'The sheet does not keep “{name}” from its setup, so scarbook cannot make an unhurt one. Give “setupOf”, or answer duplication and revival.',
    it: 'La scheda non conserva “{name}” del suo setup, quindi scarbook non sa crearne una illesa. Fornisci “setupOf”, o rispondi a duplication e revival.',
  },
  wording: {
    en: 'The braces in “{text}” cannot be read ({cause}). Each pair holds a value’s name, and a select or a plural needs “other”.',
    it: 'Le graffe in “{text}” sono illeggibili ({cause}). Ogni coppia contiene il nome di un valore, e select e plural richiedono “other”.',
  },
  rulebookTaken: {
    en: 'There is a rulebook called “{name}” already. Choose another name.',
    it: 'Esiste già un regolamento chiamato “{name}”. Scegli un altro nome.',
  },
  linkTaken: {
    en: 'There is a link called “{name}” already. Choose another name.',
    it: 'Esiste già un legame chiamato “{name}”. Scegli un altro nome.',
  },
  ownStep: {
    en: '“{name}” is one of scarbook’s own steps. Rename yours.',
    it: '“{name}” è un passo di scarbook. Rinomina il tuo.',
  },
  fieldTaken: {
    en: '{step} has a field “{name}” already. Rename yours.',
    it: '{step} ha già un campo “{name}”. Rinomina il tuo.',
  },
  event: {
    en: 'An event is “revived” or RULEBOOK.EVENT, and the rulebooks loaded so far are: {options}.',
    it: 'Un evento è “revived” oppure REGOLAMENTO.EVENTO, e i regolamenti caricati finora sono: {options}.',
  },
  throws: {
    en: '“{name}” failed in {path} ({where}): {cause} Nothing has changed.',
    it: '“{name}” ha dato errore in {path} ({where}): {cause} Nulla è cambiato.',
  },
  invalidSheet: {
    en: 'The sheet no longer fits its schema: {cause}',
    it: 'La scheda non rispetta più il suo schema: {cause}',
  },
  dice: {
    en: '{asked} cannot be thrown: the limits are {dice} dice, of 1 to {sides} sides.',
    it: 'Impossibile tirare {asked}: i limiti sono {dice} dadi, da 1 a {sides} facce.',
  },
  purpose: {
    en: 'A die needs a purpose, as in dice.roll(20, "save").',
    it: 'Un dado richiede uno scopo, come in dice.roll(20, "save").',
  },
  target: {
    en: 'The target of a check is a number, not {target}.',
    it: 'La soglia di una prova è un numero, non {target}.',
  },
  async: { en: 'A rule cannot be async.', it: 'Una regola non può essere async.' },
  stillDead: {
    en: 'The sheet still says “dead” after a revival. Answer the moment “revival”, or declare “is.lost”.',
    it: 'Dopo il ritorno in vita la scheda dice ancora “dead”. Rispondi al momento “revival”, o dichiara “is.lost”.',
  },
  strayField: { en: 'The schema has no field “{name}”.', it: 'Lo schema non ha il campo “{name}”.' },
  notJson: {
    en: '“{name}” is not plain JSON, so it cannot be saved.',
    it: '“{name}” non è JSON semplice, quindi non si può salvare.',
  },
};
