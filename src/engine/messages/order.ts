import type { Messages } from '../../language/message.ts';

/** The turn order's clauses and labels. For the GM alone. */
export const ORDER_MESSAGES: Messages = {
  turnOrder: { en: 'Turn order: {order}', it: 'Ordine dei turni: {order}' },
  sheetless: { en: 'Without a sheet: {foes}', it: 'Senza scheda: {foes}' },
  rolledInitiative: {
    en: 'initiative {initiative}{plain, select, true {} other { ({roll} {bonus})}}',
    it: 'iniziativa {initiative}{plain, select, true {} other { ({roll} {bonus})}}',
  },
  sharesInitiative: {
    en: 'initiative {initiative}, with {other}',
    it: 'iniziativa {initiative}, insieme a {other}',
  },
  'roll.initiative': { en: 'initiative', it: 'l’iniziativa' },

  'step.roll-initiative': { en: 'Roll initiative', it: 'Tira l’iniziativa' },
  'help.roll-initiative': {
    en: 'Roll for everyone in the battle, or for those named, and add each one’s bonus',
    it: 'Tira per tutti in battaglia, o per chi è indicato, e somma il bonus di ciascuno',
  },
  'field.roll': { en: 'Dice', it: 'Dadi' },
  'field.foes': { en: 'Foes without a sheet', it: 'Nemici senza scheda' },
  'field.together': { en: 'Copies share one initiative', it: 'Le copie condividono l’iniziativa' },
};

export const ORDER_REFUSALS = {
  nobodyToRoll: {
    en: 'Nobody in the battle can roll initiative.',
    it: 'In battaglia nessuno può tirare l’iniziativa.',
  },
  hasSheet: {
    en: '{name} is a character of the campaign, and not a foe without a sheet.',
    it: '{name} è un personaggio della campagna, non un nemico senza scheda.',
  },
};
