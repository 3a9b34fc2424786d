import type { Messages } from '../../language/message.ts';

/** For the GM alone. */
export const ATTACK_MESSAGES: Messages = {
  'step.usual-attack': { en: 'Usual attack', it: 'Attacco abituale' },
  'help.usual-attack': {
    en: 'Note what someone does with a turn, for the odds of a fight',
    it: 'Annota cosa fa qualcuno nel suo turno, per le probabilità di uno scontro',
  },
  'field.action': { en: 'Action', it: 'Azione' },
  'field.fields': { en: 'Values', it: 'Valori' },
  'field.chance': { en: 'Chance', it: 'Probabilità' },
  'field.weakest': { en: 'Weakest by', it: 'Il più debole per' },
  attackNoted: { en: 'usual attack noted', it: 'attacco abituale annotato' },
  noAttack: { en: 'no usual attack', it: 'nessun attacco abituale' },
};

export const ATTACK_REFUSALS = {
  unknown: {
    en: 'Nobody’s sheet has a step called “{typed}”.',
    it: 'Nessuna scheda ha un passo chiamato “{typed}”.',
  },
  which: {
    en: 'Several rulebooks have that step. Give its full name, such as {step}.',
    it: 'Più regolamenti hanno quel passo. Indica il nome completo, come {step}.',
  },
};
