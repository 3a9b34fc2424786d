import type { Messages } from 'scarbook/contract';

export const CREDIT = {
  en: 'The four-trait wound procedure of an Italian game that we could not identify',
  it: 'La procedura delle ferite su quattro tratti di un gioco italiano che non abbiamo saputo identificare',
};

/** The names of steps, fields and values, for help texts and forms. */
export const LABELS: Messages = {
  title: { en: 'Wounds', it: 'Ferite' },
  credit: CREDIT,
  about: {
    en: 'Four traits, each with columns of boxes, Shock, Survival and a death sequence. From an Italian game.',
    it: 'Quattro tratti, ciascuno con colonne di caselle, Shock, Sopravvivenza e Sequenza di Morte. Da un gioco italiano.',
  },

  'step.hit': { en: 'Hit', it: 'Colpo' },
  'guess.hit': { en: 'damage, wound, attack', it: 'damage, danno, ferita, attacco' },
  'help.hit': {
    en: 'Strike a trait for some HP, or with a critical hit',
    it: 'Colpisce un tratto con degli HP, o con un colpo critico',
  },
  'step.treat': { en: 'Treat', it: 'Medica' },
  'help.treat': {
    en: 'Mark a wounded trait as Treated; every one unless told',
    it: 'Segna come Medicato un tratto ferito; tutti, se non indicato',
  },
  'step.heal': { en: 'Heal', it: 'Guarisci' },
  'help.heal': {
    en: 'Erase marks, death boxes first',
    it: 'Cancella ferite, a partire dalle caselle di morte',
  },
  'step.defence': { en: 'Defence', it: 'Difesa' },
  'help.defence': {
    en: 'Set a trait’s defence, or restore what it was last given',
    it: 'Imposta la difesa di un tratto, o ripristina l’ultima assegnata',
  },
  'step.wound-sheet': { en: 'Change a wound sheet', it: 'Cambia la scheda delle ferite' },
  'help.wound-sheet': {
    en: 'Give a trait a saved sheet, a new one, or the stand-in for a score',
    it: 'Dà a un tratto una scheda salvata, una nuova o la nostra per un punteggio',
  },

  'field.PHY': 'PHY',
  'field.MEN': 'MEN',
  'field.SPI': 'SPI',
  'field.AST': 'AST',
  'field.trait': { en: 'Trait', it: 'Tratto' },
  'field.hp': 'HP',
  'field.critical': { en: 'Critical', it: 'Critico' },
  'field.life': { en: 'Life', it: 'Vita' },
  'field.slain': { en: 'Killed by a Survival roll', it: 'Morte per un tiro di Sopravvivenza' },
  'field.saved': { en: 'Saved while dying', it: 'In salvo mentre è in fin di vita' },
  'field.shock': 'Shock',
  'field.shockedTurn': { en: 'Losing this turn to Shock', it: 'Perde questo turno per Shock' },
  'field.survival': { en: 'Survival', it: 'Sopravvivenza' },
  'field.marked': { en: 'Marked boxes', it: 'Caselle marcate' },
  'field.death': { en: 'Death boxes marked', it: 'Caselle di morte marcate' },
  'field.column': { en: 'Column', it: 'Colonna' },
  'field.modifier': { en: 'Modifier', it: 'Modificatore' },
  'field.defence': { en: 'Defence', it: 'Difesa' },
  'field.fullDefence': { en: 'Full defence', it: 'Difesa piena' },
  'field.treated': { en: 'Treated', it: 'Medicato' },
  'field.score': { en: 'Score', it: 'Punteggio' },
  'field.multiplier': { en: 'Multiplier', it: 'Moltiplicatore' },
  'field.columns': { en: 'Columns', it: 'Colonne' },
  'field.boxes': { en: 'Boxes', it: 'Caselle' },
  'field.modifiers': { en: 'Boxes that hold −1, −2, −3', it: 'Caselle con −1, −2, −3' },
  'field.deathBoxes': { en: 'Death boxes', it: 'Caselle di morte' },
  'field.use': { en: 'Saved sheet', it: 'Scheda salvata' },
  'field.confirm': { en: 'Go ahead even if marks change', it: 'Procedi anche se le ferite cambiano' },
  'field.rounding': { en: 'Rounding of WP and spill', it: 'Arrotondamento dei WP' },
  'field.failedSurvival': {
    en: 'A failed Survival roll leaves them',
    it: 'Dopo un tiro di Sopravvivenza fallito',
  },
  'field.healing': { en: 'Boxes healed each day', it: 'Caselle guarite al giorno' },
  'field.worsening': {
    en: 'WP each day for an untreated wound',
    it: 'WP al giorno per una ferita non medicata',
  },
  'field.selfHealing': {
    en: 'Columns that heal without treatment',
    it: 'Colonne che guariscono senza medicazione',
  },
  'field.sheets': { en: 'Wound sheets', it: 'Schede delle ferite' },

  'word.Scratched': { en: 'Scratched', it: 'Graffiato' },
  'word.Wounded': { en: 'Wounded', it: 'Ferito' },
  'word.Critical': { en: 'Critical', it: 'Critico' },
  'word.alive': { en: 'alive', it: 'in vita' },
  'word.dying': { en: 'dying', it: 'in fin di vita' },
  'word.dead': { en: 'dead', it: 'senza vita' },
  'word.lost': { en: 'lost', it: 'oltre ogni magia' },
  'word.spent': { en: 'spent', it: 'si consuma' },
  'word.kept': { en: 'kept', it: 'resta' },
};
