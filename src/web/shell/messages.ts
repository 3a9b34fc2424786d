export const TEXT = {
  screens: { en: 'Screens', it: 'Schermate' },
  party: { en: 'Party', it: 'Gruppo' },
  encounter: { en: 'Encounter', it: 'Incontro' },
  underWay: { en: 'under way', it: 'in corso' },
  camp: { en: 'Camp', it: 'Campo' },
  sessions: { en: 'Between sessions', it: 'Tra le sessioni' },
  chronicle: { en: 'Chronicle', it: 'Cronaca' },
  numbers: { en: 'Your book’s numbers', it: 'I numeri del manuale' },
  lab: { en: 'Odds lab', it: 'Probabilità' },
  players: { en: 'Players', it: 'Giocatori' },
  files: { en: 'Files', it: 'File' },
  campaigns: { en: 'Campaigns', it: 'Campagne' },
  more: { en: 'More', it: 'Altro' },
  skip: { en: 'Skip to the page', it: 'Salta al contenuto' },
  gmOnly: {
    en: 'For the GM only: this page may hold secrets',
    it: 'Solo per il GM: questa pagina può contenere segreti',
  },
  untitled: { en: 'Untitled campaign', it: 'Campagna senza titolo' },
  when: {
    en: 'Session {session}{countsDays, select, true { · Day {day}} other {}}',
    it: 'Sessione {session}{countsDays, select, true { · Giorno {day}} other {}}',
  },
  back: { en: 'Back', it: 'Indietro' },
  closed: { en: 'The table is closed', it: 'Il tavolo è chiuso' },
  gone: {
    en: 'The server is not answering. Every confirmed step is saved. Start it again with “scarbook serve”, and this page will catch up by itself.',
    it: 'Il server non risponde. Ogni passo confermato è salvato. Riavvialo con “scarbook serve” e questa pagina si aggiornerà da sola.',
  },
  missingHere: {
    en: 'Some characters have sheets for a rulebook that this page lacks: {names}. Those sheets are kept untouched, and are in any file that you save.',
    it: 'Alcuni personaggi hanno schede di un regolamento che questa pagina non ha: {names}. Quelle schede restano intatte, anche nei file che salvi.',
  },
  missing: {
    en: 'Some characters have sheets for a rulebook that is not loaded: {names}. Those sheets are kept untouched. To play them, start scarbook with “--rulebook FILE”.',
    it: 'Alcuni personaggi hanno schede di un regolamento non caricato: {names}. Quelle schede restano intatte. Per usarle, avvia scarbook con “--rulebook FILE”.',
  },
};
