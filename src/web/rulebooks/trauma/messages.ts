export const TEXT = {
  degree: { en: 'Trauma degree', it: 'Grado di trauma' },
  waiting: { en: 'when the turn ends: ', it: 'a fine turno: ' },
  points: { en: 'Normal', it: 'Normale' },
  lasting: { en: 'Lasting', it: 'Duraturo' },
  terror: { en: 'Terror', it: 'Terrore' },
  held: { en: '+{held} held', it: '+{held} in sospeso' },
  makes: {
    en: ', which makes {degrees, plural, one {# degree} other {# degrees}}',
    it: ', cioè {degrees, plural, one {# grado} other {# gradi}}',
  },
  factor: {
    en: 'Each full cell of {factor} is a degree · Will {will}',
    it: 'Ogni cella piena da {factor} è un grado · Volontà {will}',
  },
  modifier: {
    en: '{name} {amount}{days, plural, =0 {} one { for # day} other { for # days}}',
    it: '{name} {amount}{days, plural, =0 {} one { per # giorno} other { per # giorni}}',
  },
};
