export const REFUSALS = {
  notFound: { en: 'There is nothing at this address.', it: 'A questo indirizzo non c’è nulla.' },
  noCampaign: { en: 'That campaign is not here.', it: 'Quella campagna non è qui.' },
  notJson: { en: 'The request’s body is not JSON.', it: 'Il corpo della richiesta non è JSON.' },
  tooLarge: {
    en: 'A request is limited to {megabytes} MB.',
    it: 'Una richiesta ammette al massimo {megabytes} MB.',
  },
  fileTooLarge: {
    en: 'A file is limited to {megabytes} MB.',
    it: 'Un file ammette al massimo {megabytes} MB.',
  },
  onLine: { en: 'Line {line}: {said}', it: 'Riga {line}: {said}' },
  changedSincePlan: {
    en: 'The campaign has changed meanwhile. Read again what restoring will do, and confirm if you still want it.',
    it: 'Nel frattempo la campagna è cambiata. Rileggi cosa farà il ripristino, e conferma se lo vuoi ancora.',
  },
  at: '{place}: {cause}',
  rollCancelled: {
    en: 'The campaign changed while the dice were being entered, so this step is cancelled. Nothing was applied.',
    it: 'La campagna è cambiata mentre inserivi i dadi, quindi questo passo è annullato. Nulla è stato applicato.',
  },
  rollElsewhere: {
    en: 'Another screen has taken this roll over.',
    it: 'Questo tiro è passato a un altro schermo.',
  },
  tooDeep: {
    en: 'A request may nest lists and groups {most} deep at most.',
    it: 'Una richiesta può annidare elenchi e gruppi per {most} livelli al massimo.',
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
  crashed: {
    en: 'Something went wrong in scarbook: {cause}',
    it: 'Qualcosa è andato storto in scarbook: {cause}',
  },
};
