import type { Messages } from 'scarbook/contract';

const ABILITY = {
  en: '{ability, select, strength {Strength} agility {Agility} other {Stamina}}',
  it: '{ability, select, strength {Forza} agility {Agilità} other {Resistenza}}',
};

/** What players may read. None of it gives away how many hit points a monster has. */
export const OPEN_MESSAGES: Messages = {
  damaged: {
    en: 'takes {points} damage',
    it: 'subisce {points, plural, one {# danno} other {# danni}}',
  },
  alreadyDown: {
    en: 'is down already, so {points} more damage changes nothing',
    it: 'è già a terra: {points, plural, one {un altro danno non cambia} other {altri # danni non cambiano}} nulla',
  },
  slain: { en: 'dies', it: 'muore' },
  falls: {
    en: 'falls, bleeding out: healing must come in this round or {clock, plural, one {the next} other {the next #}}',
    it: 'cade e si dissangua: la cura deve arrivare in questo round o {clock, plural, one {nel prossimo} other {nei prossimi #}}',
  },
  bleeds: {
    en: 'is bleeding out: {clock, plural, =0 {this is the last round to heal them} one {this round is left, and one more} other {this round is left, and # more}}',
    it: 'si dissangua: {clock, plural, =0 {questo è l’ultimo round per una cura} one {resta questo round, e un altro} other {resta questo round, e altri #}}',
  },
  bleedsOut: { en: 'bleeds out, and dies', it: 'muore per dissanguamento' },
  healed: {
    en: 'is healed for {points}',
    it: 'riceve {points, plural, one {# punto} other {# punti}} di cura',
  },
  mends: { en: 'mends overnight', it: 'recupera nella notte' },
  saved: { en: 'the bleeding stops', it: 'il sangue si ferma' },
  scar: { en: 'a new scar: {scar}', it: 'nuova cicatrice: {scar}' },
  someScar: { en: 'a new scar', it: 'nuova cicatrice' },
  recovered: {
    en: 'is up with 1 HP, and groggy for an hour',
    it: 'si rialza con 1 PF, in stordimento per un’ora',
  },
  abilityDie: { en: '{face} on the d3', it: '{face} sul d3' },
  loses: { en: `loses 1 ${ABILITY.en} for good`, it: `perde per sempre 1 di ${ABILITY.it}` },
  spent: { en: 'has no Stamina left, and dies', it: 'non ha più Resistenza, e muore' },
  levelUp: { en: 'reaches level {level}', it: 'raggiunge il livello {level}' },
  clearHeaded: { en: 'is no longer groggy', it: 'lo stordimento passa' },

  'effect.bleeding': {
    en: 'Dies unless healed',
    it: 'Senza cure muore',
  },
  'effect.groggy': {
    en: 'Groggy: {modifier} on every roll for an hour',
    it: 'Stordimento: {modifier} a ogni tiro per un’ora',
  },
};

/** For the GM alone: a sheet's numbers, prompts for dice, and refusals. */
export const MESSAGES: Messages = {
  hp: { en: 'HP {from} → {to}', it: 'PF {from} → {to}' },
  maximum: { en: 'maximum HP {from} → {to}', it: 'PF massimi {from} → {to}' },
  rolledHp: { en: '{hp} HP', it: '{hp} PF' },
  score: { en: `${ABILITY.en} {from} → {to}`, it: `${ABILITY.it} {from} → {to}` },
  scoreLeft: { en: 'now {score}', it: 'ora ne ha {score}' },
  modifierFalls: {
    en: 'the modifier falls from {from} to {to}, which may cost hit points',
    it: 'il modificatore scende da {from} a {to}, e può costare punti ferita',
  },
  staminaReminder: {
    en: 'a lower Stamina modifier may cost hit points',
    it: 'un modificatore di Resistenza più basso può costare punti ferita',
  },

  'roll.points': { en: 'the hit points', it: 'i punti ferita' },
  'roll.hitDice': { en: 'the hit dice', it: 'i dadi vita' },
  'roll.ability': {
    en: 'the ability that suffers (1 Strength, 2 Agility, 3 Stamina)',
    it: 'la caratteristica che cala (1 Forza, 2 Agilità, 3 Resistenza)',
  },

  isDead: { en: '{name} is dead.', it: '{name} non è più in vita.' },
  notBleeding: { en: '{name} is not bleeding out.', it: '{name} non si sta dissanguando.' },
  roundsRunClock: {
    en: '{name} is in a battle, where each new round runs the clock.',
    it: '{name} è in battaglia, dove il tempo scorre a ogni nuovo round.',
  },
  healInstead: {
    en: '{name} is bleeding out: heal them, and one hit point or more saves them.',
    it: '{name} si sta dissanguando: usa “Cura”, e basta un punto ferita per il salvataggio.',
  },
  highestLevel: {
    en: '{name} is of level {level}, the highest that scarbook keeps.',
    it: '{name} è di livello {level}, il più alto che scarbook registra.',
  },
  noStamina: {
    en: '{name} has no Stamina left, so there is no life to find in the body.',
    it: '{name} non ha più Resistenza: nel corpo non resta vita da trovare.',
  },
  levelZero: {
    en: '{name} is of level 0, and in this campaign a level 0 body cannot be recovered.',
    it: '{name} è di livello 0, e in questa campagna un corpo di livello 0 non si recupera.',
  },
};
