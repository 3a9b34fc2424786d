import { WOUNDS } from './gm.ts';

const HEROES = ['Mara', 'Ivo', 'Brenna', 'Odo', 'Ysolde'];
const fight = (hero, foe, ...story) => [
  ...HEROES.map((name) => ({ do: 'add', name, ...hero })),
  { do: 'add', name: 'Bandit', count: 5, npc: true, ...foe },
  { do: 'add', name: 'The wight', npc: true, ...foe },
  ...story,
];
const initiatives = { Mara: 19, 'The wight': 17, Ivo: 14, Brenna: 8, Odo: 6, Ysolde: 3, Bandit: 11 };
for (const copy of [2, 3, 4, 5]) initiatives[`Bandit ${copy}`] = 11;
const ordered = [
  { do: 'turn-order', initiatives },
  { do: 'condition', who: ['Brenna', 'Bandit 3'], name: 'poisoned', rounds: 5 },
  { do: 'condition', who: 'The wight', name: 'bound to the bell', secret: true },
  { do: 'counter', who: 'Mara', name: 'torches', value: 3 },
];

/** A party of five against six foes, in the thick of it. */
export const FIGHTS = {
  dcc: fight(
    { dcc: { hp: 14, level: 2, initiative: 1, stamina: 12 }, retirement: { luck: 12 } },
    { dcc: { hp: 9 } },
    { do: 'encounter-start' },
    ...ordered,
    { do: 'damage', who: ['Ivo', 'Bandit 2'], points: 20 },
    { do: 'damage', who: ['Odo', 'Ysolde'], points: 14 },
    { do: 'heal', who: 'Odo', points: 3 },
    { do: 'kill', who: 'Ysolde' },
    { do: 'damage', who: ['Mara', 'The wight'], points: 5 },
    { do: 'round-start' },
    { do: 'round-start' },
    { do: 'turn-start', who: 'Mara' },
  ),
  wounds: fight(
    { wounds: WOUNDS, trauma: { will: 1, points: 7 } },
    { wounds: WOUNDS, trauma: { will: 0 } },
    {
      do: 'encounter-start',
      terror: [
        { side: 'foes', source: 'the undead or unnatural' },
        { side: 'foes', source: 'a drowned bell', value: 12, known: false },
      ],
    },
    ...ordered,
    { do: 'hit', who: HEROES, trait: 'PHY', hp: 15, dice: [9, 1, 9, 9, 9] },
    { do: 'hit', who: ['Bandit', 'Bandit 3', 'The wight'], trait: 'PHY', hp: 22, dice: Array(9).fill(9) },
    { do: 'kill', who: 'Bandit 2' },
    { do: 'flee', who: 'Odo' },
    { do: 'turn-start', who: 'Mara' },
  ),
};
