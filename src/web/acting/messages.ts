export const TEXT = {
  ownDice: { en: 'I roll my own', it: 'Tiro io i dadi' },
};
