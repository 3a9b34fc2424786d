export const TEXT = {
  close: { en: 'Close', it: 'Chiudi' },
  cancel: { en: 'Cancel', it: 'Lascia stare' },
  standIn: { en: 'stand-in', it: 'valore nostro' },
  standInKey: { en: 'stand-in: our value, not the book’s', it: 'valore nostro, non del manuale' },
  standInMeans: {
    en: 'Our own value, in place of one that is missing from our copy of the book',
    it: 'Un valore nostro, al posto di uno che manca nella nostra copia del manuale',
  },
  day: { en: 'Day {day}', it: 'Giorno {day}' },
  showAll: { en: 'Show all {count} lines', it: 'Mostra tutte le {count} righe' },
  toDark: { en: 'Candlelight', it: 'Lume di candela' },
  toLight: { en: 'Daylight', it: 'Luce del giorno' },
  broken: {
    en: 'This part of the page could not be shown. The campaign is safe.',
    it: 'Non è stato possibile mostrare questa parte della pagina. La campagna è al sicuro.',
  },
  reload: { en: 'Reload', it: 'Ricarica' },
  amount: { en: '7 or 2d6+1', it: '7 o 2d6+1' },
  typeDice: { en: 'Type dice', it: 'Scrivi dei dadi' },
};
