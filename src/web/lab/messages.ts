import type { Translated } from '../../language/message.ts';

export const TEXT = {
  title: { en: 'The odds lab', it: 'Il laboratorio' },
  lead: {
    en: 'Exact answers, from the very rules that the table plays by.',
    it: 'Risposte esatte, dalle stesse regole con cui si gioca al tavolo.',
  },
  show: { en: 'Show', it: 'Mostra' },
  question: { en: 'The question', it: 'La domanda' },
  answer: { en: 'The answer', it: 'La risposta' },
  reset: { en: 'Start again', it: 'Ricomincia' },

  backToTable: { en: 'Back to the table', it: 'Torna alla tabella' },
  followsSettings: {
    en: 'As a question it follows the campaign’s settings, which the table does not, so its figures may differ.',
    it: 'Come domanda segue le impostazioni della campagna, che la tabella ignora, quindi i numeri possono essere diversi.',
  },
  editAsQuestion: { en: 'Edit it as a question', it: 'Modificala come domanda' },

  solving: { en: 'Working it out…', it: 'Calcolo in corso…' },
  cancel: { en: 'Cancel', it: 'Interrompi' },
  cancelled: { en: 'Cancelled.', it: 'Calcolo interrotto.' },
  again: { en: 'Solve again', it: 'Ricalcola' },
  unfinished: {
    en: 'Choose a character, give them some steps, and say what to ask. The answer appears here.',
    it: 'Scegli un personaggio, dagli dei passi e indica cosa chiedere. La risposta comparirà qui.',
  },
  simulate: { en: 'Simulate {runs, number} runs', it: 'Simula {runs, number} prove' },
  method: { en: 'Method', it: 'Metodo' },
  exact: { en: 'Solve exactly', it: 'Calcolo esatto' },

  figures: { en: 'The figures', it: 'I valori' },
  chart: {
    en: 'Chart: {title}. Its figures are in the table below.',
    it: 'Grafico: {title}. I valori sono nella tabella sotto.',
  },
  save: { en: 'Save as {kind}', it: 'Salva in {kind}' },
};

export const ADOPTING = {
  intoCampaign: { en: 'Into the campaign', it: 'Nella campagna' },
  intoQuestion: { en: 'Into this question', it: 'In questa domanda' },
  closest: { en: 'The closest to the aim:', it: 'Il più vicino all’obiettivo:' },
  aValue: { en: 'Adopt a value', it: 'Adotta un valore' },
  another: { en: 'Adopt another value', it: 'Adotta un altro valore' },
  adopt: { en: 'Adopt “{value}”', it: 'Adotta “{value}”' },
  inForce: { en: '“{value}” is in force', it: '“{value}” è in vigore' },
  reason: { en: 'adopted from the lab', it: 'adottato dal laboratorio' },
};

const OF_GROUP = {
  en: '{group, select, party {the party} foes {the foes} kind {those called {names}} other {{names}}}',
  it: '{group, select, party {del gruppo} foes {dei nemici} kind {di nome {names}} other {tra {names}}}',
};
const ofGroup = (en: string, it: string): Translated => ({
  en: `${en} ${OF_GROUP.en}`,
  it: `${it} ${OF_GROUP.it}`,
});

/** Whom a condition is about. */
export const WHOM = {
  self: { en: 'Whoever has the turn', it: 'Chi è di turno' },
  side: {
    en: '{side, select, party {the party} foes {the foes} other {{side}}}',
    it: '{side, select, party {il gruppo} foes {i nemici} other {{side}}}',
  },
  kind: { en: 'every {name}', it: 'ogni {name}' },
  any: ofGroup('Any of', 'Qualcuno'),
  all: ofGroup('All of', 'Ognuno'),
  'not any': ofGroup('None of', 'Nessuno'),
  'not all': ofGroup('Not all of', 'Non tutti quelli'),
  count: ofGroup('How many of', 'Quanti'),
};

export const TESTS = {
  is: { en: 'is', it: 'è' },
  not: { en: 'is not', it: 'non è' },
  has: { en: 'has', it: 'contiene' },
  atLeast: { en: 'at least', it: 'almeno' },
  atMost: { en: 'at most', it: 'al massimo' },
  between: { en: 'between', it: 'tra' },
};

/** To whom a fight's entry is done. */
export const TARGETS = {
  first: { en: 'the first enemy standing', it: 'il primo nemico in piedi' },
  random: { en: 'an enemy at random', it: 'un nemico a caso' },
  enemies: { en: 'the weakest enemy', it: 'il nemico più debole' },
  allies: { en: 'the weakest on their own side', it: 'il più debole della propria fazione' },
  self: { en: 'themselves', it: 'se stesso' },
  named: { en: 'someone by name', it: 'qualcuno per nome' },
  everyone: { en: 'everyone', it: 'tutti' },
};

/** The form that holds each part of a question. */
export const PARTS = {
  characters: { en: 'Who', it: 'Chi' },
  settings: { en: 'Settings other than the campaign’s', it: 'Impostazioni diverse dalla campagna' },
  start: { en: 'Start from weighted values', it: 'Parti da valori pesati' },
  steps: { en: 'First, once', it: 'Prima, una volta' },
  round: { en: 'Then, round after round', it: 'Poi, round dopo round' },
  fight: { en: 'Then they fight', it: 'Poi combattono' },
  until: { en: 'Until any of these holds', it: 'Finché non vale una di queste' },
  count: { en: 'Count the rounds begun while', it: 'Conta i round iniziati mentre' },
  rounds: { en: 'Or at most this many rounds', it: 'O al massimo questi round' },
  ask: { en: 'What to ask', it: 'Cosa chiedere' },
  vary: { en: 'Vary, side by side', it: 'Varia e confronta' },
  aim: { en: 'The aim', it: 'L’obiettivo' },
};

export const FORM = {
  title: { en: 'Title', it: 'Titolo' },
  character: { en: 'Character {number}', it: 'Personaggio {number}' },
  madeUp: { en: '{name} (in this question only)', it: '{name} (solo in questa domanda)' },
  live: { en: '{name} (from the campaign)', it: '{name} (dalla campagna)' },
  copied: { en: '{name} (as copied)', it: '{name} (copia)' },
  hurt: {
    en: 'A copy of their sheets, with all that has befallen them.',
    it: 'Una copia delle sue schede, con tutto ciò che ha subito.',
  },
  addCharacter: { en: 'Add a character', it: 'Aggiungi un personaggio' },
  fromCampaign: { en: 'From the campaign', it: 'Dalla campagna' },
  newcomer: { en: 'Or someone new', it: 'Oppure un personaggio nuovo' },
  nameTaken: {
    en: 'This question has someone called {name} already.',
    it: 'In questa domanda c’è già {name}.',
  },
  addStep: { en: 'Add a step', it: 'Aggiungi un passo' },
  addStepTo: { en: 'Add a step: {list}', it: 'Aggiungi un passo: {list}' },
  step: { en: 'Step', it: 'Passo' },
  common: { en: 'Any rulebook', it: 'Ogni regolamento' },
  edit: { en: 'Edit {item}', it: 'Modifica {item}' },
  earlier: { en: 'Move {item} earlier', it: 'Anticipa {item}' },
  remove: { en: 'Remove {item}', it: 'Rimuovi {item}' },
  done: { en: 'Done', it: 'Fatto' },
  onlyIf: { en: 'Only if all of these hold', it: 'Solo se valgono tutte queste' },
  when: { en: 'if {conditions}', it: 'se {conditions}' },
  what: { en: '{item}: what', it: '{item}: cosa' },
  who: { en: '{item}: who', it: '{item}: chi' },
  test: { en: '{item}: test', it: '{item}: confronto' },
  value: { en: '{item}: value', it: '{item}: valore' },
  values: { en: '{item}: values', it: '{item}: valori' },
  valuesHint: { en: '1, 2, 5..8 or 1d6, 2d6', it: '1, 2, 5..8 o 1d6, 2d6' },
  weightsHint: { en: '3d6, or value:weight, …', it: '3d6, o valore:peso, …' },
  echo: {
    en: '{count, plural, =0 {Type values, or a range such as 1..6, 0..1 by 0.1 or d4..d12.} one {One value: {values}} other {# values: {values}}}',
    it: '{count, plural, =0 {Scrivi dei valori, o un intervallo come 1..6, 0..1 passo 0,1 o d4..d12.} one {Un valore: {values}} other {# valori: {values}}}',
  },
  whose: { en: '{item}: whose', it: '{item}: di chi' },
  howMany: { en: '{item}: how many', it: '{item}: quanti' },
  upTo: { en: '{item}: up to', it: '{item}: fino a' },
  row: '{list}, {number}',
  number: '{number}',
  eachValue: { en: 'each value', it: 'ogni valore' },
  eachNumber: { en: 'each number', it: 'ogni numero' },
  ofThem: { en: 'how many:', it: 'quanti:' },
  opposite: { en: 'The opposite', it: 'Il contrario' },
  notSo: { en: 'not ({condition})', it: 'non ({condition})' },
  wholeRun: { en: 'The whole run', it: 'L’intera prova' },
  howManyRounds: { en: 'How many rounds it takes', it: 'Quanti round servono' },
  theRounds: { en: 'The rounds', it: 'I round' },
  roundLimit: { en: 'The limit on rounds', it: 'Il limite dei round' },
  startsWith: { en: 'Starts with {values}', it: 'Parte con {values}' },

  kind: { en: 'Kind of question', it: 'Tipo di domanda' },
  steps: { en: 'Steps', it: 'Passi' },
  fight: { en: 'A fight', it: 'Combattimento' },
  fightHelp: {
    en: 'Each round, everyone takes the first of these that applies to them, until a side has nobody standing.',
    it: 'A ogni round ognuno compie il primo di questi passi che lo riguarda, finché una fazione non ha più nessuno in piedi.',
  },
  fightRounds: { en: 'For at most this many rounds', it: 'Al massimo per questi round' },
  hero: { en: 'Hero', it: 'Eroe' },
  foe: { en: 'Foe', it: 'Nemico' },
  by: { en: 'Who does it', it: 'Chi lo fa' },
  target: { en: 'To whom', it: 'A chi' },
  weakestBy: { en: 'Weakest by', it: 'Più debole in base a' },
  chance: { en: 'Chance', it: 'Probabilità' },
  chanceInFight: { en: 'Chance that it comes off', it: 'Probabilità che riesca' },
  ofTheTime: { en: '{percent}% of the time', it: 'nel {percent}% dei casi' },
  aimFor: {
    en: 'Find what comes closest to a chance',
    it: 'Trova ciò che più si avvicina a una probabilità',
  },
  aimChance: { en: 'The chance to aim for', it: 'La probabilità a cui puntare' },
  ofWhat: { en: 'chance of', it: 'di probabilità per' },

  yes: { en: 'yes', it: 'sì' },
  no: 'no',
  on: { en: 'Switched on', it: 'Attiva' },
  more: { en: 'Settings, weights and counts', it: 'Impostazioni, pesi e conteggi' },
  settingGroup: { en: 'Settings', it: 'Impostazioni' },
};
