export const REFUSALS = {
  key: {
    en: 'This needs the GM’s key. On the GM’s computer, open the address that “scarbook serve” printed. For a phone, get the GM’s link there, under Players.',
    it: 'Serve la chiave del GM. Sul computer del GM, apri l’indirizzo stampato da “scarbook serve”. Per un telefono, prendi lì il link del GM, in Giocatori.',
  },
  foreign: {
    en: 'This server answers only its own pages.',
    it: 'Questo server risponde solo alle proprie pagine.',
  },
  tooOften: {
    en: 'Too many requests. Wait a moment and try again.',
    it: 'Troppe richieste. Attendi un momento e riprova.',
  },
  noNetwork: {
    en: 'This computer is on no network, so no phone could reach it. Join the table’s Wi-Fi, or a phone’s hotspot, and try again.',
    it: 'Questo computer non è collegato a nessuna rete, quindi nessun telefono può raggiungerlo. Collegati al Wi-Fi del tavolo, o all’hotspot di un telefono, e riprova.',
  },
  cannotKeep: {
    en: '{file} cannot be written: {cause}',
    it: 'Impossibile scrivere {file}: {cause}',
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
