export const TEXT = {
  link: { en: 'Link', it: 'Link' },
  brokenLink: {
    en: 'This link is damaged, or was cut short on its way. Ask for it again, or for the file.',
    it: 'Questo link è danneggiato, o è arrivato troncato. Chiedilo di nuovo, o fatti mandare il file.',
  },
  copy: { en: 'Copy', it: 'Copia' },
  copied: { en: 'Copied.', it: 'Copiato.' },
  copyByHand: { en: 'It is selected: copy it by hand.', it: 'È selezionato: copialo a mano.' },
  pasteLink: { en: 'A link that you were sent', it: 'Un link che hai ricevuto' },
  openLink: { en: 'Open', it: 'Apri' },
  site: { en: 'Address of a scarbook site', it: 'Indirizzo di un sito di scarbook' },
  notASite: {
    en: 'A site’s address starts with https://',
    it: 'L’indirizzo di un sito comincia con https://',
  },
  long: {
    en: 'It has {length, number} characters, and some chats cut a link that long. If yours does, send the file.',
    it: 'Ha {length, number} caratteri, e certe chat troncano un link così lungo. In quel caso manda il file.',
  },
};
