export const TEXT = {
  welcome: { en: 'Every scar has a story', it: 'Ogni cicatrice ha una storia' },
  lead: {
    en: 'scarbook keeps the wounds, the trauma and the long road home, so that you can keep the game moving.',
    it: 'scarbook tiene il conto di ferite, traumi e ritorni a casa, così il gioco non si ferma.',
  },
  books: { en: 'Which rules does your table use?', it: 'Quali regole usa il tuo tavolo?' },
  chooseOne: { en: 'Choose at least one rulebook.', it: 'Scegli almeno un regolamento.' },
  title: { en: 'Name of the campaign', it: 'Nome della campagna' },
  start: { en: 'Start the campaign', it: 'Inizia la campagna' },
  example: { en: 'Open an example party', it: 'Apri un gruppo di esempio' },
  exampleTitle: { en: 'The Sunken Abbey', it: 'L’abbazia sommersa' },
  exampleFoe: { en: 'Bandit', it: 'Bandito' },
  import: {
    en: 'Import characters, or bring back a campaign from a file',
    it: 'Importa dei personaggi, o recupera una campagna da un file',
  },
  unofficial: {
    en: 'scarbook is unofficial, and replaces none of the books.',
    it: 'scarbook non è ufficiale, e non sostituisce nessun manuale.',
  },
  campaigns: { en: 'Campaigns', it: 'Campagne' },
  yours: { en: 'Your campaigns', it: 'Le tue campagne' },
  open: { en: 'Open now', it: 'Aperta ora' },
  characters: {
    en: '{count, plural, one {# character} other {# characters}}',
    it: '{count, plural, one {# personaggio} other {# personaggi}}',
  },
  new: { en: 'New campaign', it: 'Nuova campagna' },
  change: { en: 'Change this campaign', it: 'Modifica questa campagna' },
  keptInUse: {
    en: 'A rulebook stays in use while any character has its sheet.',
    it: 'Un regolamento resta in uso finché un personaggio ne ha la scheda.',
  },
};
