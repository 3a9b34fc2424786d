export const TEXT = {
  unreachable: {
    en: 'scarbook is not answering. Try again when it is back: a step that is sent twice counts once.',
    it: 'scarbook non risponde. Riprova quando torna: un passo inviato due volte conta una volta sola.',
  },
};
