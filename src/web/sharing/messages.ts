export const TEXT = {
  title: { en: 'Players', it: 'Giocatori' },
  lead: {
    en: 'Each player scans a code and watches their own characters. Every step is still yours.',
    it: 'Ogni giocatore inquadra un codice e segue i propri personaggi. I passi restano tutti tuoi.',
  },
  on: { en: 'Sharing is on', it: 'La condivisione è attiva' },
  off: { en: 'Sharing is off', it: 'La condivisione è spenta' },
  outOfReach: {
    en: 'Sharing cannot be switched from here just now.',
    it: 'Al momento non è possibile attivare o spegnere la condivisione da qui.',
  },
  onMeans: {
    en: 'Phones on this network can open their links, at {origin}.',
    it: 'I telefoni su questa rete possono aprire i loro link, all’indirizzo {origin}.',
  },
  offMeans: {
    en: 'Only this computer can reach the table.',
    it: 'Solo questo computer può raggiungere il tavolo.',
  },
  moved: {
    en: 'This computer has left the network that it was sharing on. Turn sharing off and on again.',
    it: 'Questo computer ha lasciato la rete su cui condivideva. Spegni e riattiva la condivisione.',
  },
  unencrypted: {
    en: 'The connection is not encrypted: share on a network that you trust.',
    it: 'La connessione non è cifrata: condividi solo su una rete di cui ti fidi.',
  },
  turnOn: { en: 'Turn sharing on', it: 'Attiva la condivisione' },
  turnOff: { en: 'Turn sharing off', it: 'Spegni la condivisione' },
  turnOffTitle: { en: 'Turn sharing off?', it: 'Spegnere la condivisione?' },
  turnOffMeans: {
    en: 'This device loses the table, and so do the players’ phones. Only the computer that runs scarbook can turn sharing on again.',
    it: 'Questo dispositivo perde il tavolo, e così i telefoni dei giocatori. Solo il computer su cui gira scarbook potrà riattivare la condivisione.',
  },
  address: {
    en: 'If phones cannot connect, try another of this computer’s addresses',
    it: 'Se i telefoni non si collegano, prova un altro indirizzo di questo computer',
  },

  links: { en: 'Links', it: 'Link' },
  noLinks: { en: 'Nobody has a link yet.', it: 'Ancora nessuno ha un link.' },
  newLink: { en: 'Link for a player', it: 'Link per un giocatore' },
  linkEach: { en: 'One for each character', it: 'Uno per ogni personaggio' },
  screen: { en: 'Table screen', it: 'Schermo del tavolo' },
  wholeParty: { en: 'The whole party, for everyone to see', it: 'Tutto il gruppo, in vista per tutti' },
  noCharacter: { en: 'No character', it: 'Nessun personaggio' },
  watching: {
    en: '{count, plural, =0 {Not connected} one {Connected} other {# connected}}',
    it: '{count, plural, =0 {Non collegato} one {Collegato} other {# collegati}}',
  },
  code: { en: 'QR code', it: 'Codice QR' },
  codeFor: { en: 'QR code for {name}', it: 'Codice QR per {name}' },
  allCodes: { en: 'Show the codes', it: 'Mostra i codici' },
  scan: { en: 'Scan to join the table', it: 'Inquadra per unirti al tavolo' },
  scanHow: {
    en: 'Join this computer’s Wi-Fi, then point your phone’s camera at your code.',
    it: 'Collegati al Wi-Fi di questo computer, poi inquadra il tuo codice con la fotocamera.',
  },
  linkFor: { en: 'Link for {name}', it: 'Link per {name}' },
  openHere: { en: 'Open here', it: 'Apri qui' },
  change: { en: 'Change', it: 'Modifica' },
  playerName: { en: 'Player’s name (optional)', it: 'Nome di chi gioca (facoltativo)' },
  characters: { en: 'Their characters', it: 'I suoi personaggi' },
  save: { en: 'Save the link', it: 'Salva il link' },
  revoke: { en: 'Revoke', it: 'Revoca' },
  revokeTitle: { en: 'Revoke the link for {name}?', it: 'Revocare il link per {name}?' },
  revokeMeans: {
    en: 'It stops working at once, and for good. You can make a new one.',
    it: 'Smette di funzionare subito, e per sempre. Potrai crearne uno nuovo.',
  },
  revokeOwn: {
    en: 'This device is using that link, so it loses the table at once. Only the computer that runs scarbook can make a new one.',
    it: 'Questo dispositivo usa proprio quel link, quindi perde subito il tavolo. Solo il computer su cui gira scarbook potrà crearne uno nuovo.',
  },

  screenMeans: {
    en: 'The party and the fight as the players know them, for a television or a second monitor. It follows this campaign, and shows no secret.',
    it: 'Il gruppo e lo scontro come li conoscono i giocatori, per un televisore o un secondo monitor. Segue questa campagna e non mostra alcun segreto.',
  },
  openScreen: { en: 'Open it in a second window', it: 'Aprilo in una seconda finestra' },
  phones: { en: 'Players’ phones', it: 'I telefoni dei giocatori' },
  phonesNeedServer: {
    en: 'Phones need scarbook’s server: download scarbook to a computer that has Node, run “npm start” there, and open this campaign’s file in it.',
    it: 'Ai telefoni serve il server di scarbook: scarica scarbook su un computer che abbia Node, esegui lì “npm start” e poi apri il file di questa campagna.',
  },
  toFiles: { en: 'Get this campaign’s file', it: 'Prendi il file di questa campagna' },

  gmPhone: { en: 'Your own phone', it: 'Il tuo telefono' },
  gmPhoneMeans: {
    en: 'Run the table from your phone. Its code opens every secret and every campaign, so let nobody else scan it.',
    it: 'Conduci il tavolo dal telefono. Il suo codice apre ogni segreto e ogni campagna: non farlo inquadrare a nessun altro.',
  },
  theGm: { en: 'the GM', it: 'il GM' },
  gmOnly: { en: 'For the GM alone', it: 'Solo per il GM' },

  hidden: { en: 'Still hidden', it: 'Ancora nascosto' },
  nothingHidden: { en: 'There is nothing to reveal just now.', it: 'Al momento non c’è nulla da rivelare.' },
  neverShown: { en: 'Your notes are never shown.', it: 'Le tue note non vengono mai mostrate.' },
  unmet: { en: 'An NPC whom the players have not met', it: 'PNG che i giocatori non hanno incontrato' },
  news: {
    en: 'Out of play, with news that the players have not heard',
    it: 'Fuori dal gioco, con novità che i giocatori non conoscono',
  },
  reveal: { en: 'Reveal', it: 'Rivela' },
};
