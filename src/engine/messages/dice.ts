import type { Messages } from '../../language/message.ts';

/** How dice are asked for and told. For the GM alone. */
export const DICE_MESSAGES: Messages = {
  amount: { en: '{notation} = {total} (rolled {faces})', it: '{notation} = {total} (dadi: {faces})' },
  explodedDie: { en: '{faces} [exploded]', it: '{faces} [esploso]' },
  droppedDie: { en: '{faces} [dropped]', it: '{faces} [scartato]' },
  explodedAndDroppedDie: { en: '{faces} [exploded, dropped]', it: '{faces} [esploso, scartato]' },
  'field.rows': { en: 'Rows', it: 'Righe' },
  'field.result': { en: 'Result', it: 'Risultato' },
  'field.weight': { en: 'Weight', it: 'Peso' },
  throwAgain: {
    en: 'd{sides} again for {purpose}: it exploded',
    it: 'ancora d{sides} per {purpose}: è esploso',
  },
  throw: { en: 'd{sides} for {purpose}', it: 'd{sides} per {purpose}' },
};
