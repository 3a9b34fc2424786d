export const REFUSALS = {
  key: {
    en: 'This needs the GM’s key. Open the address that “scarbook serve” printed.',
    it: 'Serve la chiave del GM. Apri l’indirizzo stampato da “scarbook serve”.',
  },
  foreign: {
    en: 'This server answers only its own pages.',
    it: 'Questo server risponde solo alle proprie pagine.',
  },
  notFound: { en: 'There is nothing at this address.', it: 'A questo indirizzo non c’è nulla.' },
  noCampaign: { en: 'That campaign is not here.', it: 'Quella campagna non è qui.' },
  notJson: { en: 'The request’s body is not JSON.', it: 'Il corpo della richiesta non è JSON.' },
  tooLarge: {
    en: 'A request is limited to {megabytes} MB.',
    it: 'Una richiesta ammette al massimo {megabytes} MB.',
  },
  sheetsChanged: {
    en: 'The sheets changed while the dice were being entered, so the step was cancelled.',
    it: 'Le schede sono cambiate mentre inserivi i dadi, quindi il passo è stato annullato.',
  },
  crashed: {
    en: 'Something went wrong in scarbook, and nothing was saved: {cause}',
    it: 'Qualcosa è andato storto in scarbook, e nulla è stato salvato: {cause}',
  },
  portBusy: {
    en: 'Port {port} is in use, perhaps by a table that is already open. Use that one, or choose another: scarbook serve --port {other}',
    it: 'La porta {port} è occupata, forse da un tavolo già aperto. Usa quello, o scegline un’altra: scarbook serve --port {other}',
  },
  cannotListen: {
    en: 'The server cannot listen on port {port}: {cause}',
    it: 'Il server non può usare la porta {port}: {cause}',
  },
};
