/**
 * The book's tables are missing from the text that we have. Every value in this file is our own.
 * Each row carries its mark, so a GM who replaces one row still sees that the others are ours.
 */
const standIn = true;

export const DEGREES = [
  { int: 0, dex: 0, stunned: [], flees: [], standIn },
  { int: -1, dex: -1, stunned: [], flees: [], standIn },
  { int: -1, dex: -1, stunned: [1], flees: [], standIn },
  { int: -2, dex: -2, stunned: [2], flees: [1], standIn },
  { int: -3, dex: -3, stunned: [3, 4], flees: [1, 2], standIn },
];

export const FRIEND = { high: 'death of a High Rapport friend', medium: 'death of a Medium Rapport friend' };

export const TRAUMA_SOURCES = [
  { name: 'a skirmish', points: '1', standIn },
  { name: 'a hard battle', points: '3', standIn },
  { name: 'a desperate battle', points: '5', standIn },
  { name: 'a terrible sight', points: '2', standIn },
  { name: 'a day in a psychically hostile place', points: '1', standIn },
  { name: 'a horrible wound', points: '2', standIn },
  { name: 'revived from death', points: '8', standIn },
  // The text gives only the ratio of these two: about 4.
  { name: FRIEND.medium, points: '3', standIn },
  { name: FRIEND.high, points: '12', standIn },
];

export const TERROR_SOURCES = [
  { name: 'far greater numbers', value: 3, standIn },
  { name: 'a monstrous foe', value: 5, standIn },
  { name: 'the undead or unnatural', value: 7, standIn },
  { name: 'a legend of dread', value: 12, standIn },
];

export const UNSAFE_EVENTS = ['a battle', 'mortal danger', 'a new source of trauma'].map((name) => ({
  name,
  standIn,
}));
export const HARDSHIPS = ['travelling', 'rough camp', 'hunger or sickness', 'danger nearby'].map((name) => ({
  name,
  standIn,
}));

/** What makes a day unsafe when the GM does not say. */
export const UNSAFE_AFTER = { battle: true, newTrauma: true };
