/** The kinds of value, as a mistake names them. */
export const KINDS = {
  number: { en: 'a number', it: 'un numero' },
  flag: { en: 'a yes or no', it: 'un sì o un no' },
  word: { en: 'a word', it: 'una parola' },
  list: { en: 'a list', it: 'un elenco' },
  pool: { en: 'a pool of dice', it: 'una riserva di dadi' },
  dice: { en: 'dice not yet rolled', it: 'dadi non ancora tirati' },
};

/** What the compiled statements say for themselves. */
export const TOLD = {
  aTest: { en: 'the test', it: 'la prova' },
  tested: {
    en: '{passed, select, true {passes} other {fails}} {what}, needing {needed} or {over, select, true {more} other {less}}',
    it: '{passed, select, true {supera} other {fallisce}} {what}, serviva {needed} o {over, select, true {più} other {meno}}',
  },
  testedDie: {
    en: '{passed, select, true {passes} other {fails}} {what}: {face} on the d{sides}, needing {needed} or {over, select, true {more} other {less}}',
    it: '{passed, select, true {supera} other {fallisce}} {what}: {face} sul d{sides}, serviva {needed} o {over, select, true {più} other {meno}}',
  },
  rolled: {
    en: '{notation} for WHAT: {total}{several, select, true { (rolled {faces})} other {}}',
    it: '{notation} per WHAT: {total}{several, select, true { (dadi: {faces})} other {}}',
  },
  pooled: { en: 'rolls {faces} for {what}', it: 'tira {faces} per {what}' },
  rolledOn: { en: '{what}: {result}', it: '{what}: {result}' },
  standIn: { en: '{setting}: {value}', it: '{setting}: {value}' },
};

/** The mistakes in a rulebook's file. */
export const FAULTS = {
  notARulebook: {
    en: 'This is not a rulebook. One has “name:”, “sheet:” and “steps:” at its top level.',
    it: 'Non è un regolamento: al primo livello servono “name:”, “sheet:” e “steps:”.',
  },
  tooLarge: {
    en: 'A rulebook is limited to {most, number} characters.',
    it: 'Un regolamento ammette al massimo {most, number} caratteri.',
  },
  tooDeep: {
    en: 'This is nested more than {most} deep.',
    it: 'Qui ci sono più di {most} livelli di annidamento.',
  },
  tooMany: { en: 'This has more than {most} entries.', it: 'Qui ci sono più di {most} voci.' },
  tooMuch: {
    en: 'With its routines, repeats and readings written out, the rulebook has more than {most, number} {what, select, statements {statements} other {terms in its formulas}}.',
    it: 'Scrivendo per esteso procedure, ripetizioni e letture, il regolamento supera {most, number} {what, select, statements {istruzioni} other {termini nelle formule}}.',
  },
  tooManyTerms: {
    en: 'With its readings written out, this formula has more than {most, number} terms.',
    it: 'Scrivendo per esteso le sue letture, questa formula supera {most, number} termini.',
  },
  unknownPart: { en: 'There is no “{typed}” here.', it: 'Qui “{typed}” non esiste.' },
  strayPart: {
    en: '“{typed}” does not go with this statement.',
    it: '“{typed}” non va con questa istruzione.',
  },
  unquoted: {
    en: '“{typed}” stands alone here. If it is part of a text that has a comma or starts with a brace, put quotes around that text.',
    it: 'Qui “{typed}” è isolato. Se fa parte di un testo che contiene una virgola o inizia con una graffa, metti quel testo tra virgolette.',
  },
  needs: { en: '“{what}” needs “{part}” too.', it: 'Con “{what}” serve anche “{part}”.' },
  misplaced: { en: '“{part}” is only for: {fits}.', it: '“{part}” vale solo per: {fits}.' },
  amountHere: {
    en: 'Only a step can take an “amount”. Use “number”, or “dice” for dice that are rolled later.',
    it: 'Solo un passo può ricevere un “amount”. Usa “number”, oppure “dice” per dadi da tirare più tardi.',
  },
  backward: {
    en: 'The least, {least}, is more than the most, {most}.',
    it: 'Il minimo, {least}, supera il massimo, {most}.',
  },
  badOption: {
    en: 'The option “{option}” is listed twice, or has a space too many.',
    it: 'L’opzione “{option}” compare due volte, o ha uno spazio di troppo.',
  },
  badRange: {
    en: '“{typed}” is not a total or a range. Write it like 7 or 2-6.',
    it: '“{typed}” non è un totale né un intervallo. Scrivilo come 7 o 2-6.',
  },
  badName: {
    en: '“{name}” cannot be a name. One has up to 40 letters, digits and “_”, and starts with a letter. Give it a “label” for the screen.',
    it: '“{name}” non può essere un nome: servono fino a 40 lettere, cifre e “_”, a partire da una lettera. Per lo schermo usa “label”.',
  },
  reserved: {
    en: 'Formulas have a use of their own for “{name}”. Choose another name.',
    it: '“{name}” ha già un significato nelle formule. Scegli un altro nome.',
  },
  taken: {
    en: 'Something else is called “{name}” already.',
    it: 'Qualcos’altro si chiama già “{name}”.',
  },
  reworded: {
    en: '“{name}” is worded differently elsewhere. Use the same words, or another name.',
    it: '“{name}” ha altrove un testo diverso. Usa lo stesso testo, o un altro nome.',
  },
  noWords: { en: 'This needs “en” or “it”.', it: 'Qui serve “en” o “it”.' },
  startsLater: {
    en: '“{name}” has not started yet. Put it above this field.',
    it: '“{name}” non ha ancora un valore. Mettilo sopra questo campo.',
  },
  outOfBounds: {
    en: '“{field}” must be {over, select, true {at most} other {at least}} {limit}, not {found}.',
    it: '“{field}” deve essere {over, select, true {al massimo} other {almeno}} {limit}, non {found}.',
  },

  unexpected: {
    en: 'The formula cannot go on with “{typed}”.',
    it: 'La formula non può proseguire con “{typed}”.',
  },
  unfinished: { en: 'The formula ends too soon.', it: 'La formula finisce troppo presto.' },
  unclosed: { en: 'This brace is never closed.', it: 'Questa graffa non viene mai chiusa.' },
  fraction: {
    en: 'Numbers are whole, unlike {typed}. For a half, divide by 2.',
    it: 'I numeri sono interi, a differenza di {typed}. Per una metà, dividi per 2.',
  },
  diceInFormula: {
    en: 'A formula cannot roll dice. Roll them first, as in “roll: total = {typed}”.',
    it: 'Una formula non può tirare dadi. Tirali prima, come in “roll: totale = {typed}”.',
  },
  unknownName: { en: 'Nothing is called “{typed}” here.', it: 'Qui niente si chiama “{typed}”.' },
  unquotedWord: {
    en: 'Nothing is called “{name}” here. For the word, put single quotes around it.',
    it: 'Qui niente si chiama “{name}”. Se intendi la parola, mettila tra apici.',
  },
  unknownFunction: { en: 'There is no function “{typed}”.', it: 'Non esiste la funzione “{typed}”.' },
  unknownOption: { en: '“{typed}” is not one of its options.', it: '“{typed}” non è tra le sue opzioni.' },
  unknownRoutine: { en: 'There is no routine “{typed}”.', it: 'Non esiste la procedura “{typed}”.' },
  unknownTable: { en: 'There is no table “{typed}”.', it: 'Non esiste la tabella “{typed}”.' },
  unknownStep: {
    en: 'This rulebook has no step “{typed}”.',
    it: 'Questo regolamento non ha il passo “{typed}”.',
  },
  kind: { en: 'This is {found}, where {wanted} is needed.', it: 'Qui serve {wanted}, non {found}.' },
  anyWord: {
    en: 'Only these fit: {options}. This could be any word, as a table’s result can once the GM has changed its rows.',
    it: 'Vanno bene solo: {options}. Questa potrebbe essere una parola qualsiasi, come il risultato di una tabella che il GM ha modificato.',
  },
  operands: {
    en: '“{name}” takes {few, select, true {at least} other {at most}} {limit, plural, one {one value} other {# values}}, not {given}.',
    it: '“{name}” richiede {few, select, true {almeno} other {al massimo}} {limit, plural, one {un valore} other {# valori}}, non {given}.',
  },
  noOtherwise: {
    en: '“if” needs a last value, for when no test holds.',
    it: '“if” richiede un ultimo valore, per quando nessuna condizione vale.',
  },
  circular: { en: '“{name}” leads back to itself.', it: '“{name}” rimanda a se stesso.' },
  unseen: {
    en: '“{name}” cannot be read here, since it is {source, select, sheet {on a sheet} settings {a setting} self {a shared word} kept {kept on the encounter} amount {an amount that is not yet rolled} other {taken by a step}}.',
    it: 'Qui “{name}” non si può leggere, perché è {source, select, sheet {su una scheda} settings {un’impostazione} self {una parola comune} kept {un valore dell’incontro} amount {una quantità non ancora tirata} other {un valore ricevuto da un passo}}.',
  },

  noStatement: {
    en: 'A statement starts with one of: {options}.',
    it: 'Un’istruzione inizia con uno tra: {options}.',
  },
  twoStatements: {
    en: '“{second}” cannot stand beside “{name}”. A statement starts with a dash of its own, and what an “if” does goes under “then”.',
    it: '“{second}” non può stare accanto a “{name}”. Ogni istruzione inizia con il proprio trattino, e ciò che fa un “if” va sotto “then”.',
  },
  notUnder: {
    en: '“{name}” cannot be used under “{part}”. Choose from: {options}.',
    it: '“{name}” non si può usare sotto “{part}”. Scegli tra: {options}.',
  },
  noAssignment: {
    en: 'This needs a name and “=”, as in “{example}”.',
    it: 'Qui servono un nome e “=”, come in “{example}”.',
  },
  letAgain: {
    en: '“let” gives a new name its value. To change “{name}”, use “set”.',
    it: '“let” dà un valore a un nome nuovo. Per cambiare “{name}” usa “set”.',
  },
  fixed: {
    en: '“{name}” cannot be set here, since it is {source, select, reading {a reading} sheet {on a sheet} settings {a setting} self {a shared word} kept {kept on the encounter} other {what the step was given}}.',
    it: 'Qui “{name}” non si può cambiare, perché è {source, select, reading {una lettura} sheet {su una scheda} settings {un’impostazione} self {una parola comune} kept {un valore dell’incontro} other {un valore ricevuto dal passo}}.',
  },
  unbraced: {
    en: "Among dice, a name goes between braces: '{'{name}'}'. A roll never comes to less than 0, so to go under it, subtract afterwards with “set”.",
    it: "Tra i dadi, un nome va tra graffe: '{'{name}'}'. Un tiro non scende mai sotto 0: per andare oltre, sottrai dopo con “set”.",
  },
  noTarget: {
    en: 'A “test” needs either “atLeast” or “atMost”.',
    it: 'Un “test” richiede o “atLeast” o “atMost”.',
  },
  notAPool: {
    en: "A pool is some dice of one size, such as 3d6 or '{skill}'d10.",
    it: "Una riserva è fatta di dadi uguali, come 3d6 o '{abilità}'d10.",
  },
  poolSize: {
    en: 'A pool has up to {dice} dice, of 2 to {sides} sides.',
    it: 'Una riserva ha fino a {dice} dadi, da 2 a {sides} facce.',
  },
};
