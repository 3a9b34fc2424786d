export const TEXT = {
  degree: { en: 'Trauma degree', it: 'Grado di trauma' },
  degreeBrief: { en: 'Degree', it: 'Grado' },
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
  terrorModifier: { en: 'Terror felt {amount}', it: 'Terrore provato {amount}' },

  noSource: { en: 'Just a number', it: 'Solo un numero' },
  noTrauma: { en: 'None, or a number', it: 'Nessuno, o un numero' },
  battleTrauma: { en: 'The battle’s trauma', it: 'Il trauma della battaglia' },
  heldLands: { en: 'Held trauma lands now: {list}', it: 'Il trauma in sospeso arriva ora: {list}' },
  high: { en: 'High Rapport', it: 'Rapporto Alto' },
  medium: { en: 'Medium Rapport', it: 'Rapporto Medio' },
  mourningHelp: {
    en: 'Who was close to them? In a battle, the trauma is held until it ends.',
    it: 'Chi aveva un legame? In battaglia, il trauma resta in sospeso fino alla fine.',
  },
  chooseFriends: { en: 'Choose at least one friend.', it: 'Scegli almeno un amico.' },
  terrorSources: { en: 'Terror sources', it: 'Fonti di terrore' },
  fromList: { en: 'From the list', it: 'Dall’elenco' },
  whoseTerror: { en: 'Caused by', it: 'Causato da' },
  addTerrorTo: { en: 'Add a terror source to {side}', it: 'Aggiungi una fonte di terrore a {side}' },
  unknown: { en: 'not known yet', it: 'non ancora noto' },
  makeKnown: { en: 'Make known', it: 'Rendi noto' },
  makeKnownThis: { en: 'Make known: {source}', it: 'Rendi noto: {source}' },
  removeTerror: { en: 'Remove {source}', it: 'Rimuovi {source}' },

  unsafeHint: {
    en: 'With nothing ticked, it goes by what happened to each character today.',
    it: 'Senza spunte, conta ciò che è successo oggi a ogni personaggio.',
  },
  safeAnyway: { en: 'Safe, whatever happened', it: 'Sicura, qualunque cosa sia successa' },
  otherHalvings: { en: 'Other halvings', it: 'Altri dimezzamenti' },
  halved: {
    en: 'Recovery is {halvings, plural, =0 {not halved} one {halved once} other {halved # times}}.',
    it: 'Il recupero {halvings, plural, =0 {non è dimezzato} one {è dimezzato una volta} other {è dimezzato # volte}}.',
  },

  degreeRow: { en: 'Degree {degree}', it: 'Grado {degree}' },
};
