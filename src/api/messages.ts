export const REFUSALS = {
  key: {
    en: 'This needs the GM’s key. On the GM’s computer, open the address that “scarbook serve” printed. For a phone, get the GM’s link there, under Players.',
    it: 'Serve la chiave del GM. Sul computer del GM, apri l’indirizzo stampato da “scarbook serve”. Per un telefono, prendi lì il link del GM, in Giocatori.',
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
  onLine: { en: 'Line {line}: {said}', it: 'Riga {line}: {said}' },
  changedSincePlan: {
    en: 'The campaign has changed meanwhile. Read again what restoring will do, and confirm if you still want it.',
    it: 'Nel frattempo la campagna è cambiata. Rileggi cosa farà il ripristino, e conferma se lo vuoi ancora.',
  },
  tooDeep: {
    en: 'A request may nest lists and groups {most} deep at most.',
    it: 'Una richiesta può annidare elenchi e gruppi per {most} livelli al massimo.',
  },
  tooOften: {
    en: 'Too many requests. Wait a moment and try again.',
    it: 'Troppe richieste. Attendi un momento e riprova.',
  },
  link: {
    en: 'This link does not open anything. Ask the GM for a new one.',
    it: 'Questo link non apre nulla. Chiedine uno nuovo al GM.',
  },
  unavailable: {
    en: 'The table cannot be shown just now.',
    it: 'Al momento non è possibile mostrare il tavolo.',
  },
  tooManyLinks: {
    en: 'A campaign can have {most} links at most. Revoke one first.',
    it: 'Una campagna può avere al massimo {most} link. Prima revocane uno.',
  },
  notAPlayer: {
    en: 'A link can only be for characters who are in the campaign and whom the players can see.',
    it: 'Un link può riguardare solo personaggi presenti nella campagna e visibili ai giocatori.',
  },
  noNetwork: {
    en: 'This computer is on no network, so no phone could reach it. Join the table’s Wi-Fi, or a phone’s hotspot, and try again.',
    it: 'Questo computer non è collegato a nessuna rete, quindi nessun telefono può raggiungerlo. Collegati al Wi-Fi del tavolo, o all’hotspot di un telefono, e riprova.',
  },
  cannotKeep: {
    en: '{file} cannot be written: {cause}',
    it: 'Impossibile scrivere {file}: {cause}',
  },
  crashed: {
    en: 'Something went wrong in scarbook: {cause}',
    it: 'Qualcosa è andato storto in scarbook: {cause}',
  },
  portBusy: {
    en: 'Port {port} is in use, perhaps by a table that is already open. Use that one, or choose another: scarbook serve --port {other}',
    it: 'La porta {port} è occupata, forse da un tavolo già aperto. Usa quello, o scegline un’altra: scarbook serve --port {other}',
  },
  cannotListen: {
    en: 'The server cannot listen on {address}, port {port}: {cause}',
    it: 'Il server non può usare {address}, porta {port}: {cause}',
  },
};
