export const TEXT = {
  unreachable: {
    en: 'scarbook is not answering. Try again when it is back: a step that is sent twice counts once.',
    it: 'scarbook non risponde. Riprova quando torna: un passo inviato due volte conta una volta sola.',
  },
  revoked: {
    en: 'This link has been revoked. A new one can be made on the GM’s computer, under Players.',
    it: 'Questo link è stato revocato. Se ne può creare uno nuovo dal computer del GM, in Giocatori.',
  },
  unshared: {
    en: 'Sharing has been turned off. This page catches up by itself once it is turned on again, on the GM’s computer.',
    it: 'La condivisione è stata spenta. Questa pagina si rimetterà in pari da sola quando verrà riattivata dal computer del GM.',
  },
};
