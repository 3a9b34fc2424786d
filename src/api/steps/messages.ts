export const REFUSALS = {
  at: '{place}: {cause}',
  rollCancelled: {
    en: 'The campaign changed while the dice were being entered, so this step is cancelled. Nothing was applied.',
    it: 'La campagna è cambiata mentre inserivi i dadi, quindi questo passo è annullato. Nulla è stato applicato.',
  },
  rollElsewhere: {
    en: 'Another screen has taken this roll over.',
    it: 'Questo tiro è passato a un altro schermo.',
  },
};

export const TEXT = {
  row: {
    en: '{change, select, removed {Taken out: } other {}}{row}',
    it: '{change, select, removed {Riga tolta: } other {}}{row}',
  },
};
