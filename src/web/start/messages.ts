export const TEXT = {
  welcome: { en: 'Every scar has a story', it: 'Ogni cicatrice ha una storia' },
  lead: {
    en: 'scarbook keeps track of harm and of what it leaves behind, so that you can keep the game moving.',
    it: 'scarbook tiene il conto dei danni e dei segni che lasciano, così il gioco non si ferma.',
  },
  books: { en: 'Which rules does your table use?', it: 'Quali regole usa il tuo tavolo?' },
  chooseOne: { en: 'Choose at least one rulebook.', it: 'Scegli almeno un regolamento.' },
  title: { en: 'Name of the campaign', it: 'Nome della campagna' },
  start: { en: 'Start the campaign', it: 'Inizia la campagna' },
  example: { en: 'Open an example party', it: 'Apri un gruppo di esempio' },
  exampleTitle: { en: 'The Sunken Abbey', it: 'L’abbazia sommersa' },
  exampleFoe: { en: 'Bandit', it: 'Bandito' },
  import: {
    en: 'Import characters, a rulebook or an exported campaign',
    it: 'Importa dei personaggi, un regolamento o una campagna esportata',
  },
  unofficial: {
    en: 'scarbook is unofficial, and replaces none of the books.',
    it: 'scarbook non è ufficiale, e non sostituisce nessun manuale.',
  },
  campaigns: { en: 'Campaigns', it: 'Campagne' },
  yours: { en: 'Your campaigns', it: 'Le tue campagne' },
  open: { en: 'Open now', it: 'Aperta ora' },
  cannotOpen: { en: 'Cannot be opened', it: 'Non si apre' },
  unopened: { en: 'This campaign cannot be opened', it: 'Questa campagna non si apre' },
  startAnother: { en: 'Start a new campaign', it: 'Inizia una nuova campagna' },
  archive: { en: 'Archive', it: 'Archivia' },
  bringBack: { en: 'Bring back', it: 'Riprendi' },
  archived: { en: 'Archived ({count})', it: 'Archiviate ({count})' },
  isArchived: {
    en: 'This campaign is archived. Its steps are still saved, but scarbook will not open it at start-up.',
    it: 'Questa campagna è archiviata. I passi vengono ancora salvati, ma scarbook non la aprirà all’avvio.',
  },
  characters: {
    en: '{count, plural, one {# character} other {# characters}}',
    it: '{count, plural, one {# personaggio} other {# personaggi}}',
  },
  latest: {
    en: '{count, plural, one {One step, on} other {# steps, the last on}} {time}',
    it: '{count, plural, one {Un passo} other {# passi, l’ultimo}}: {time}',
  },
  new: { en: 'New campaign', it: 'Nuova campagna' },
  change: { en: 'Change this campaign', it: 'Modifica questa campagna' },
  keptInUse: {
    en: 'A rulebook stays in use while any character has its sheet.',
    it: 'Un regolamento resta in uso finché un personaggio ne ha la scheda.',
  },
};
