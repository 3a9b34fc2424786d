/** Why notation is refused. */
export const NOTATION = {
  unreadable: {
    en: '“{typed}” is not a whole number or dice such as 2d6+1.',
    it: '“{typed}” non è un numero intero né un tiro come 2d6+1.',
  },
  unclosed: { en: 'A bracket in “{typed}” is not closed.', it: 'In “{typed}” manca una parentesi chiusa.' },
  long: {
    en: 'An amount is limited to {most} characters.',
    it: 'Una quantità ammette al massimo {most} caratteri.',
  },
  d66: {
    en: '“d66” can mean two things. Write 1d66 for one die of 66 sides, or 10*1d6+1d6 for tens and units.',
    it: '“d66” può voler dire due cose. Scrivi 1d66 per un dado a 66 facce, o 10*1d6+1d6 per decine e unità.',
  },
  negative: {
    en: 'An amount cannot be under 0, and {typed} is.',
    it: 'Una quantità non può essere minore di 0, e {typed} lo è.',
  },
  dice: {
    en: 'An amount has 1 to {dice} dice, of 2 to {sides} sides each; “{typed}” does not.',
    it: 'Una quantità ha da 1 a {dice} dadi, ciascuno da 2 a {sides} facce; “{typed}” no.',
  },
  kept: {
    en: '“{typed}” must keep at least one die, and no more than the {count} that it throws.',
    it: '“{typed}” deve tenere almeno un dado, e non più di quanti ne tira ({count}).',
  },
  divisor: {
    en: '“{typed}” could divide by 0. A divisor must be always over 0, or always under it.',
    it: '“{typed}” potrebbe dividere per 0. Un divisore deve essere sempre maggiore di 0, o sempre minore.',
  },
  large: { en: '{typed} is over the limit of {most}.', it: '{typed} supera il limite di {most}.' },
};

/** Why a table to roll on is refused. Its rows are counted from 1. */
export const TABLE = {
  dice: {
    en: 'A table needs dice that do not explode and have at most {most, number} totals, such as d100 or 2d6.',
    it: 'Una tabella richiede dadi che non esplodono, con al massimo {most, number} totali, come d100 o 2d6.',
  },
  backward: {
    en: 'Row {row} ends at {to}, before it starts at {from}.',
    it: 'La riga {row} finisce a {to}, prima di iniziare a {from}.',
  },
  overlap: {
    en: 'Rows {earlier} and {row} both cover {range}.',
    it: 'Le righe {earlier} e {row} coprono entrambe {range}.',
  },
  gap: { en: 'No row covers {range} on {dice}.', it: 'Nessuna riga copre {range} su {dice}.' },
  beyond: {
    en: 'Row {row} covers {range}, but {dice} gives {least} to {most}.',
    it: 'La riga {row} copre {range}, ma {dice} dà da {least} a {most}.',
  },
  weight: {
    en: 'Row {row} has a weight, which cannot go with a range or with “dice”: the weights make the die.',
    it: 'La riga {row} ha un peso, che non va con un intervallo né con “dice”: sono i pesi a fare il dado.',
  },
};
