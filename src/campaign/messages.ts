export const REFUSALS = {
  nothingToUndo: { en: 'There is nothing to undo.', it: 'Non c’è nulla da annullare.' },
  nothingToRedo: { en: 'There is nothing to redo.', it: 'Non c’è nulla da ripetere.' },
  stale: {
    en: 'The campaign has changed since this step was started, so it was not taken. Look again, and repeat it if you still want it.',
    it: 'La campagna è cambiata da quando questo passo è iniziato, quindi non è stato eseguito. Ricontrolla e, se serve, ripetilo.',
  },
  noSteps: { en: 'Give at least one step.', it: 'Indica almeno un passo.' },
  brokenLog: {
    en: 'The campaign’s log is damaged: entry {seq} is missing.',
    it: 'Il registro della campagna è danneggiato: manca la voce {seq}.',
  },
};
