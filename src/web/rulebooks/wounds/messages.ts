export const TEXT = {
  survival: { en: 'Survival', it: 'Sopravvivenza' },
  deathSequence: { en: 'Death boxes', it: 'Morte' },
  treated: { en: 'Treated', it: 'Medicato' },
  defence: { en: 'Def. {defence}/{fullDefence}', it: 'Dif. {defence}/{fullDefence}' },
  multiplier: 'HP × {multiplier}',
  grid: {
    en: '{name}: {marked} of {boxes} boxes marked{death, plural, =0 {} other {, and # of {deathBoxes} death boxes}}. Shock {shock}, Survival {survival}.',
    it: '{name}: {marked} caselle marcate su {boxes}{death, plural, =0 {} other {, e # su {deathBoxes} nella Sequenza di Morte}}. Shock {shock}, Sopravvivenza {survival}.',
  },
  critical: { en: 'Critical hit (no HP)', it: 'Colpo critico (senza HP)' },
  everyTrait: { en: 'Every wounded trait', it: 'Ogni tratto ferito' },
  traits: { en: 'Traits', it: 'Tratti' },
  ownSheet: { en: 'Our sheet for a score', it: 'La nostra scheda per un punteggio' },
  sheetFor: { en: 'Sheet for {trait}', it: 'Scheda per {trait}' },
  scoreHint: {
    en: 'A score draws our sheet. Enter your book’s under “Your book’s numbers”.',
    it: 'Un punteggio disegna la nostra scheda. Inserisci quelle del manuale in “I numeri del manuale”.',
  },
  armour: { en: 'Defence and multiplier', it: 'Difesa e moltiplicatore' },
  fieldFor: { en: '{field} for {trait}', it: '{field} per {trait}' },
  strandAnyway: { en: 'Change {name}’s {trait} all the same', it: 'Cambia comunque {trait} di {name}' },

  heals: {
    en: '{trait} heals: {from} → {to, plural, =0 {whole} other {#}}',
    it: '{trait} guarisce: {from} → {to, plural, =0 {illeso} other {#}}',
  },
  worsens: {
    en: 'Untreated {trait} gets worse: {from} → {to}, {column}',
    it: '{trait} senza medicazione peggiora: {from} → {to}, {column}',
  },
  nearsDeath: {
    en: 'Untreated {trait} marks {death} of {deathBoxes} death boxes',
    it: '{trait} senza medicazione marca {death} caselle di morte su {deathBoxes}',
  },

  sheetsHelp: {
    en: 'Copy each sheet from your book once, then give it to any trait of any character. Editing a saved sheet changes nobody until you give it again.',
    it: 'Copia ogni scheda dal manuale una volta sola, poi assegnala a qualunque tratto di qualunque personaggio. Modificare una scheda salvata non cambia nessuno finché non la riassegni.',
  },
  newSheet: { en: 'New sheet', it: 'Nuova scheda' },
  sheetName: { en: 'Sheet name', it: 'Nome della scheda' },
  sheetNumber: { en: 'Sheet {number}', it: 'Scheda {number}' },
  removeSheet: { en: 'Remove this sheet', it: 'Rimuovi questa scheda' },
  give: { en: 'Give to characters', it: 'Assegna ai personaggi' },
  saveFirst: { en: 'Save it to give it to characters.', it: 'Salvala per assegnarla ai personaggi.' },
  columnField: { en: '{field}, column {number}', it: '{field}, colonna {number}' },
  addColumn: { en: 'Add a column', it: 'Aggiungi una colonna' },
  removeColumn: { en: 'Remove column {number}', it: 'Rimuovi la colonna {number}' },
  modifierBox: { en: 'Box with −{size}', it: 'Casella con −{size}' },
  doubleBox: { en: 'Double border', it: 'Doppio bordo' },
  counting: {
    en: 'Boxes are counted from 1: up each column, then left to right.',
    it: 'Le caselle si contano da 1: dal basso in alto in ogni colonna, poi da sinistra a destra.',
  },
  drawing: {
    en: 'The sheet as it is drawn: {boxes} boxes in {columns} columns',
    it: 'La scheda disegnata: {boxes} caselle in {columns} colonne',
  },
};
