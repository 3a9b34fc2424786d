export const TEXT = {
  survival: { en: 'Survival', it: 'Sopravvivenza' },
  deathSequence: { en: 'Death', it: 'Morte' },
  treated: { en: 'Treated', it: 'Medicato' },
  defence: { en: 'Def. {defence}/{fullDefence}', it: 'Dif. {defence}/{fullDefence}' },
  multiplier: 'HP × {multiplier}',
  grid: {
    en: '{name}: {marked} of {boxes} boxes marked{death, plural, =0 {} other {, and # of {deathBoxes} death boxes}}. Shock {shock}, Survival {survival}.',
    it: '{name}: {marked} caselle marcate su {boxes}{death, plural, =0 {} other {, e # su {deathBoxes} nella Sequenza di Morte}}. Shock {shock}, Sopravvivenza {survival}.',
  },
};
