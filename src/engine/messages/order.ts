import type { Messages } from '../../language/message.ts';

/** The turn order's clauses and labels. For the GM alone. */
export const ORDER_MESSAGES: Messages = {
  turnOrder: { en: 'Turn order: {order}', it: 'Ordine dei turni: {order}' },
  sheetless: { en: 'Without a sheet: {foes}', it: 'Senza scheda: {foes}' },
};
