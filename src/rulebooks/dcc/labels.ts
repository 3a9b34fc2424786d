import type { Messages } from 'scarbook/contract';

export const CREDIT = {
  en: 'Hit points and bleeding out in Dungeon Crawl Classics, by Goodman Games',
  it: 'Punti ferita e dissanguamento in Dungeon Crawl Classics, di Goodman Games',
};

/** The names of steps, fields and values, for help texts and forms. */
export const LABELS: Messages = {
  title: { en: 'Dungeon Crawl Classics', it: 'Dungeon Crawl Classics' },
  credit: CREDIT,
  about: {
    en: 'Hit points, the clock of someone who is bleeding out, recovered bodies, and monsters by their hit dice.',
    it: 'Punti ferita, il conto alla rovescia di chi si dissangua, corpi da recuperare e mostri con i loro dadi vita.',
  },

  'step.damage': { en: 'Damage', it: 'Danno' },
  'help.damage': {
    en: 'Take off hit points. At 0, level 0 dies and anyone else bleeds',
    it: 'Toglie punti ferita. A 0 il livello 0 muore, gli altri si dissanguano',
  },
  'step.heal': { en: 'Heal', it: 'Cura' },
  'help.heal': {
    en: 'Restore hit points. One is enough to save someone who is bleeding out',
    it: 'Restituisce punti ferita. Ne basta uno per salvare chi si dissangua',
  },
  'step.bleed': { en: 'Bleed for a round', it: 'Un round di dissanguamento' },
  'help.bleed': {
    en: 'Run the clock for one round outside a battle, for every bleeder or for those named',
    it: 'Fa passare un round fuori dalla battaglia, per chi si dissangua o per chi è indicato',
  },
  'step.level-up': { en: 'Level up', it: 'Sali di livello' },
  'help.level-up': {
    en: 'Gain a level, and add these hit points to the maximum. Each character rolls their own',
    it: 'Aumenta di un livello, e aggiunge questi punti ferita al massimo. Ognuno tira i propri dadi',
  },

  'reading.hp': { en: 'HP', it: 'PF' },
  'field.hp': { en: 'Maximum HP', it: 'PF massimi' },
  'field.maximum': { en: 'Maximum HP', it: 'PF massimi' },
  'field.hitDice': { en: 'Hit dice', it: 'Dadi vita' },
  'field.damage': { en: 'Damage so far', it: 'Danni subiti' },
  'field.points': { en: 'Hit points', it: 'Punti ferita' },
  'field.level': { en: 'Level', it: 'Livello' },
  'field.life': { en: 'Life', it: 'Vita' },
  'field.clock': { en: 'Bleeding, rounds left', it: 'Sanguina, round rimasti' },
  'field.lastRound': { en: 'Bleeding: last round!', it: 'Sanguina: ultimo round!' },
  'field.groggy': { en: 'Groggy', it: 'Stordimento' },
  'field.initiative': { en: 'Initiative bonus', it: 'Bonus di iniziativa' },
  'field.strength': { en: 'Strength', it: 'Forza' },
  'field.agility': { en: 'Agility', it: 'Agilità' },
  'field.stamina': { en: 'Stamina', it: 'Resistenza' },
  'field.lost': { en: 'Lost for good', it: 'Perdite permanenti' },
  'field.scar': { en: 'Scar', it: 'Cicatrice' },
  'field.scars': { en: 'Scars', it: 'Cicatrici' },
  'field.pending': { en: 'Still to settle', it: 'In sospeso' },
  'field.staminaLoss': { en: 'Being saved costs 1 Stamina', it: 'Salvarsi costa 1 di Resistenza' },
  'field.recoverZero': {
    en: 'A level 0 body can be recovered',
    it: 'Si può recuperare un corpo di livello 0',
  },

  'becomes.life.bleeding': { en: 'Starts bleeding out', it: 'Inizia a dissanguarsi' },
  'becomes.life.up': { en: 'Gets up', it: 'Si rialza' },

  'word.up': { en: 'up', it: 'in piedi' },
  'word.bleeding': { en: 'bleeding', it: 'sanguinante' },
  'word.dead': { en: 'dead', it: 'senza vita' },
  'word.roll': { en: 'roll', it: 'tiro' },
  'word.scar': { en: 'scar', it: 'cicatrice' },
  'word.adventuring': { en: 'adventuring', it: 'avventura' },
  'word.rest': { en: 'rest', it: 'riposo' },
};
