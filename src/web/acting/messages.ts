export const TEXT = {
  ownDice: { en: 'I roll my own', it: 'Tiro io i dadi' },
  confirm: { en: 'Confirm', it: 'Conferma' },
  again: { en: 'Confirm and add another', it: 'Conferma e continua' },
  titleFor: {
    en: '{step}: {count, plural, one {{name}} other {# characters}}',
    it: '{step}: {count, plural, one {{name}} other {# personaggi}}',
  },
  who: { en: 'Who', it: 'Chi' },
  wholeParty: { en: 'Whole party', it: 'Tutto il gruppo' },
  allNpcs: { en: 'All NPCs', it: 'Tutti i PNG' },
  nobody: { en: 'Nobody can take this step now.', it: 'Nessuno può compiere questo passo ora.' },
  stepFor: '{step}: {name}',
  character: { en: 'Character', it: 'Personaggio' },
  find: { en: 'Find a step', it: 'Cerca un passo' },
  findHint: {
    en: 'A name and a step, such as “{example}”',
    it: 'Un nome e un passo, per esempio “{example}”',
  },
  noMatch: {
    en: 'No step that is possible now matches that.',
    it: 'Nessun passo possibile ora corrisponde.',
  },
  result: { en: 'Result', it: 'Esito' },
  undo: { en: 'Undo', it: 'Annulla il passo' },
  redo: { en: 'Redo', it: 'Ripeti' },
  undoThis: { en: 'Undo: {title}', it: 'Annulla il passo: {title}' },
  redoThis: { en: 'Redo: {title}', it: 'Ripeti: {title}' },
  notNow: { en: 'Not now', it: 'Non ora' },
  dismiss: { en: 'Put the result away', it: 'Nascondi l’esito' },

  conflict: {
    en: '{kind, select, landed {This went through before your last edit, which is not saved yet:} unknown {The campaign was restored, or has moved far on, since you opened this. Its latest step:} other {This was saved after you opened the form:}}',
    it: '{kind, select, landed {Il passo è andato a buon fine prima della tua ultima modifica, che non è ancora salvata:} unknown {Da quando hai aperto il modulo, la campagna è stata ripristinata o è andata molto avanti. L’ultimo passo:} other {Dopo che hai aperto il modulo è stato salvato questo:}}',
  },
  keepSaved: { en: 'Keep what is saved, discard mine', it: 'Tieni quello salvato, scarta il mio' },
  keepBoth: { en: 'Keep both texts', it: 'Tieni entrambi i testi' },
  undoLanded: { en: 'Undo that', it: 'Annullalo' },
  overrule: {
    en: '{kind, select, landed {Confirm mine as well} other {Confirm mine anyway}}',
    it: '{kind, select, landed {Conferma anche il mio} other {Conferma comunque il mio}}',
  },
  pressIgnored: {
    en: '{kind, select, landed {Your earlier press had gone through, so this one did nothing:} other {This screen was behind, so the button did nothing. Just before it came:}}',
    it: '{kind, select, landed {Il comando precedente era andato a buon fine, quindi questo non ha avuto effetto:} other {Questo schermo era rimasto indietro, quindi il pulsante non ha avuto effetto. Poco prima:}}',
  },

  rollElsewhere: {
    en: '{choice, select, true {Another screen is choosing} other {Another screen is rolling}} for “{title}”.',
    it: 'Un altro schermo sta {choice, select, true {scegliendo} other {tirando}} per “{title}”.',
  },
  takeOver: {
    en: '{choice, select, true {Choose} other {Roll}} here instead',
    it: '{choice, select, true {Scegli} other {Tira}} da qui',
  },
  roll: { en: 'Roll: {title}', it: 'Tira: {title}' },
  face: { en: 'Face of the d{sides}', it: 'Risultato del d{sides}' },
  enter: { en: 'Enter', it: 'Inserisci' },
  rolled: { en: 'Rolled so far: {faces}', it: 'Tirati finora: {faces}' },
  lastFace: { en: 'Take back the last', it: 'Togli l’ultimo' },
  rollRest: { en: 'Roll the rest for me', it: 'Tira tu i restanti' },
  dropRoll: { en: 'Cancel the step', it: 'Rinuncia al passo' },

  addHelp: { en: 'A player’s character, or an NPC', it: 'Il personaggio di chi gioca, o un PNG' },
  seen: { en: 'The players can see them', it: 'Visibile ai giocatori' },
  sheetOf: { en: '{rulebook} sheet', it: 'Scheda: {rulebook}' },
  optional: { en: 'Optional values', it: 'Valori facoltativi' },
  removeWarning: {
    en: 'Their sheets leave the campaign and their history stays. To keep someone for later, shelve them instead.',
    it: 'Le schede lasciano la campagna, la storia resta. Per tenere qualcuno da parte, mettilo invece fuori scena.',
  },
  whatToCorrect: { en: 'What to correct', it: 'Cosa correggere' },
  choose: { en: 'Choose…', it: 'Scegli…' },
};
