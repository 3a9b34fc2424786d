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
  editAsQuestion: { en: 'Edit it as a question', it: 'Modificala come domanda' },

  solving: { en: 'Working it out…', it: 'Calcolo in corso…' },
  cancel: { en: 'Cancel', it: 'Interrompi' },
  cancelled: { en: 'Cancelled.', it: 'Calcolo interrotto.' },
  again: { en: 'Solve again', it: 'Ricalcola' },
  lost: {
    en: 'scarbook stopped before it had the answer.',
    it: 'scarbook si è fermato prima di avere la risposta.',
  },
  unfinished: {
    en: 'Choose a character, give them some steps, and say what to ask. The answer appears here.',
    it: 'Scegli un personaggio, dagli dei passi e indica cosa chiedere. La risposta comparirà qui.',
  },
  tooLarge: {
    en: 'This question is too large to answer exactly. Ask about less, limit its rounds, or simulate it.',
    it: 'La domanda è troppo grande per una risposta esatta. Chiedi meno cose, limita i round, oppure simulala.',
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

  adoption: { en: 'Adopt a value into the campaign', it: 'Adotta un valore nella campagna' },
  adopt: { en: 'Adopt “{value}”', it: 'Adotta “{value}”' },
  inForce: { en: '“{value}” is in force', it: '“{value}” è in vigore' },
};

/** The form that holds each part of a question. */
export const PARTS = {
  characters: { en: 'Who', it: 'Chi' },
  settings: { en: 'Settings other than the campaign’s', it: 'Impostazioni diverse dalla campagna' },
  start: { en: 'Start from weighted values', it: 'Parti da valori pesati' },
  steps: { en: 'First, once', it: 'Prima, una volta' },
  round: { en: 'Then, round after round', it: 'Poi, round dopo round' },
  until: { en: 'Until any of these holds', it: 'Finché non vale una di queste' },
  count: { en: 'Count the rounds begun while', it: 'Conta i round iniziati mentre' },
  rounds: { en: 'Or at most this many rounds', it: 'O al massimo questi round' },
  ask: { en: 'What to ask', it: 'Cosa chiedere' },
  vary: { en: 'Vary, side by side', it: 'Varia e confronta' },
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
  is: { en: 'is', it: 'è' },
  atLeast: { en: 'at least', it: 'almeno' },
  atMost: { en: 'at most', it: 'al massimo' },
  yes: { en: 'yes', it: 'sì' },
  no: 'no',
  on: { en: 'Switched on', it: 'Attiva' },
  more: { en: 'Settings, weights and counts', it: 'Impostazioni, pesi e conteggi' },
  settingGroup: { en: 'Settings', it: 'Impostazioni' },
};
