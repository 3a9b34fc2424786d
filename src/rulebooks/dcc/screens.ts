import type { Screens } from 'scarbook/contract';

export const screens: Screens = {
  icon: 'swords',
  order: 5,
  comesWith: ['retirement'],
  steps: { damage: { icon: 'sword' }, heal: { icon: 'heart' }, bleed: { icon: 'hourglass', onCard: true } },
  // The clock now tells who goes down and who is saved.
  offMenu: {
    'retirement.saved': {},
    'retirement.recover-body': { life: 'up' },
    'retirement.retire': { life: 'bleeding' },
  },
  offCard: { 'retirement.recover-body': { life: 'bleeding' } },
  invitation: {
    text: {
      en: 'scarbook can keep hit points and the bleeding clock too.',
      it: 'scarbook può tenere anche i punti ferita e il dissanguamento.',
    },
    fields: ['hp', 'level', 'stamina'],
  },
  dayIcons: { adventuring: 'sword', rest: 'fire' },
  settingHelp: {
    staminaLoss: {
      en: 'The retirement house rule does not say that its Trauma replaces this loss. Turn it off if yours does.',
      it: 'La regola del ritiro non dice che il Trauma sostituisce questa perdita. Disattivala se al tuo tavolo è così.',
    },
    recoverZero: { en: 'Tables differ on this.', it: 'Ogni tavolo fa a modo suo.' },
  },
  unresolved: {
    when: { life: 'bleeding' },
    question: {
      en: '{name} is still bleeding out. What became of them?',
      it: '{name} si sta ancora dissanguando. Come va a finire?',
    },
    steps: ['heal', 'retirement.recover-body', 'kill'],
  },
  example: {
    party: {
      Mara: { hp: 17, level: 2, initiative: 2, strength: 15, agility: 11, stamina: 13 },
      Ivo: { hp: 7, level: 2, strength: 8, agility: 12, stamina: 9 },
      Brenna: { hp: 12, level: 2, initiative: 2, strength: 10, agility: 16, stamina: 11 },
      Odo: { hp: 14, level: 2, initiative: -1, strength: 12, agility: 8, stamina: 12 },
      Ysolde: { hp: 19, level: 3, strength: 13, agility: 10, stamina: 8 },
    },
    // No hit dice, so that the example is always the same.
    foe: { hp: 5 },
    story: [
      { do: 'damage', who: 'Mara', points: 6 },
      { do: 'damage', who: 'Ivo', points: 4 },
    ],
  },
};
