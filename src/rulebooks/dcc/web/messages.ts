export const TEXT = {
  hp: { en: 'HP', it: 'PF' },
  outOf: { en: 'of {maximum}', it: 'su {maximum}' },
  level: { en: 'Level', it: 'Livello' },
  bleeding: { en: 'Bleeding out', it: 'Si dissangua' },
  roundsLeft: {
    en: '{clock, plural, =0 {Last round!} one {# more round} other {# more rounds}}',
    it: '{clock, plural, =0 {Ultimo round!} other {Ancora # round}}',
  },
  strength: { en: 'Strength', it: 'Forza' },
  agility: { en: 'Agility', it: 'Agilità' },
  stamina: { en: 'Stamina', it: 'Resistenza' },
  initiative: { en: 'Initiative', it: 'Iniziativa' },
  short: {
    en: '{name, select, strength {Str} agility {Agi} stamina {Sta} other {Init}}',
    it: '{name, select, strength {For} agility {Agi} stamina {Res} other {Iniz}}',
  },
  lost: { en: 'Lost for good', it: 'Perdite permanenti' },
  scars: { en: 'Scars', it: 'Cicatrici' },
  unnamedScars: { en: '{count} undescribed', it: '{count} senza descrizione' },

  hpOrDice: { en: 'Maximum HP or hit dice', it: 'PF massimi o dadi vita' },
  hpExample: { en: '9 or 2d8', it: '9 o 2d8' },
  more: { en: 'Abilities and damage so far', it: 'Caratteristiche e danni subiti' },
  scarIfSaved: { en: 'The scar that it leaves (optional)', it: 'La cicatrice che resta (facoltativa)' },
};
