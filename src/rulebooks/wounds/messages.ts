import type { Messages } from 'scarbook/contract';

/** What players may read. */
export const OPEN_MESSAGES: Messages = {
  critical: { en: 'a critical hit', it: 'colpo critico' },
  converts: '{hp} HP × {multiplier} = {wp} WP',
  convertsRounded: {
    en: '{hp} HP × {multiplier} = {exact}, rounded to {wp} WP',
    it: '{hp} HP × {multiplier} = {exact}, arrotondato a {wp} WP',
  },
  absorbs: {
    en: 'defence absorbs {absorbed} ({left} left), {wp} WP get through',
    it: 'la difesa assorbe {absorbed} (resta {left}), passano {wp} WP',
  },
  noWound: { en: 'no wound to {trait}', it: 'nessuna ferita su {trait}' },
  marks: '{trait} {marked}/{boxes}, {column}{modifier, select, 0 {} other {, {modifier}}}',
  deathMarks: {
    en: '{trait} death sequence {death}/{boxes}, {modifier}',
    it: '{trait} Sequenza di Morte {death}/{boxes}, {modifier}',
  },
  whole: { en: '{trait} is whole', it: '{trait} è integro' },
  overflows: {
    en: '{wp} WP is more than the {free} free {free, plural, one {box} other {boxes}} of {trait}',
    it: '{wp} WP superano le caselle libere di {trait} ({free})',
  },
  skipsSurvival: {
    en: 'as the text has it, a blow that overflows skips the Survival roll, where a lighter one could kill',
    it: 'secondo il testo un colpo che trabocca salta il tiro di Sopravvivenza, mentre uno più lieve potrebbe uccidere',
  },
  killsOutright: {
    en: 'as the text has it, this kills outright, where a blow that overflowed would only start the death sequence',
    it: 'secondo il testo la morte è immediata, mentre un colpo che trabocca avrebbe solo avviato la Sequenza di Morte',
  },
  shock: {
    en: 'Shock: {face} on d10 against {against}, {shocked, select, true {loses a turn} other {holds}}',
    it: 'Shock: {face} sul d10 contro {against}, {shocked, select, true {perde un turno} other {regge}}',
  },
  survival: {
    en: 'Survival: {face} on d10 against {against}, {fails, select, true {fails} other {survives}}',
    it: 'Sopravvivenza: {face} sul d10 contro {against}, {fails, select, true {fallisce} other {sopravvive}}',
  },
  spills: {
    en: '{wp} WP {wp, plural, one {spills} other {spill}} to {trait}',
    it: '{wp} WP {wp, plural, one {passa} other {passano}} a {trait}',
  },
  untreated: { en: '{trait} is no longer Treated', it: '{trait} non è più Medicato' },
  'life.alive': {
    en: 'out of the death sequence, and conscious',
    it: 'esce dalla Sequenza di Morte e riprende i sensi',
  },
  'life.dying': { en: 'dying, and unconscious', it: 'in fin di vita, perde i sensi' },
  'life.dead': { en: 'dies', it: 'muore' },
  'life.lost': { en: 'dies, beyond all magic', it: 'muore, oltre ogni magia' },

  losesTurn: { en: 'in Shock, and loses this turn', it: 'in Shock, perde questo turno' },
  shockEnds: { en: 'Shock ends', it: 'lo Shock finisce' },
  treated: { en: '{traits} Treated', it: 'medicazione su {traits}' },
  heals: { en: 'heals {points}', it: 'guarisce di {points}' },
  mends: {
    en: '{trait} {treated, select, true {is Treated and heals {points}} other {heals {points} by itself}}',
    it: '{trait} {treated, select, true {è Medicato e guarisce di {points}} other {guarisce di {points} da sé}}',
  },
  worsens: { en: '{trait} is untreated and takes {wp} WP', it: '{trait} non è Medicato e subisce {wp} WP' },
  defence: { en: '{trait} defence {from} → {to}', it: 'difesa di {trait} {from} → {to}' },
  revived: {
    en: 'the death boxes are erased, and {traits} Treated',
    it: 'caselle di morte cancellate, medicazione su {traits}',
  },
  newSheet: { en: '{trait} has a new sheet', it: '{trait} ha una nuova scheda' },

  'effect.lost': { en: 'Dead beyond all magic', it: 'Nessuna magia può ridare la vita' },
  'effect.dying': { en: 'Dying, and unconscious', it: 'In fin di vita, senza sensi' },
  'effect.shock': {
    en: 'In Shock: loses {now, select, true {this} other {their next}} turn',
    it: 'In Shock: perde {now, select, true {questo} other {il prossimo}} turno',
  },
  'effect.modifier': { en: '{modifier} to {trait}', it: '{modifier} a {trait}' },
  'effect.worsening': {
    en: 'Untreated {traits}: {wp} WP worse each day',
    it: '{traits} da medicare: peggiora di {wp} WP al giorno',
  },
};

/** For the GM alone: secrets, prompts for dice, and refusals. */
export const MESSAGES: Messages = {
  'roll.hp': { en: 'the damage', it: 'il danno' },
  'roll.shock': {
    en: 'Shock (a turn is lost on {target} or under)',
    it: 'lo Shock (perde un turno con {target} o meno)',
  },
  'roll.survival': {
    en: 'Survival (fails on {target} or under)',
    it: 'la Sopravvivenza (fallisce con {target} o meno)',
  },

  isDead: { en: '{name} is dead.', it: '{name} non è più in vita.' },
  unhurt: { en: '{name} has no wound to treat.', it: '{name} non ha ferite da medicare.' },
  traitWhole: {
    en: '{name} has no {trait} wound to treat.',
    it: '{name} non ha ferite da medicare su {trait}.',
  },
  strands: {
    en: '{name}’s {trait} marks do not carry over as they are: {marked} in the reserve and {death} in the death sequence would become {newMarked} and {newDeath}, leaving them {life}. Confirm to go ahead.',
    it: 'Le ferite di {name} su {trait} non passano invariate: {marked} nella riserva e {death} nella Sequenza di Morte diventerebbero {newMarked} e {newDeath} (stato: {life}). Conferma per procedere.',
  },
};
