import { MOST_LUCK, MOST_MODIFIER, type Sheet } from './sheet.ts';

const LUCKS = MOST_LUCK + 1;
/** Every modifier, and one more for none. */
const MODIFIERS = 2 * MOST_MODIFIER + 2;

/** One integer, with a digit for each part of the sheet that can affect its future. */
export function key(sheet: Sheet): number {
  const { status, record, luckModifier } = sheet;
  // From 21 over the modifier no d20 passes, so a higher score changes nothing.
  const score = record ? Math.min(sheet.score, 21 + record.luckModifier) : 0;

  let key = sheet.trauma;
  key = key * LUCKS + sheet.luck;
  key = key * MODIFIERS + (luckModifier === null ? 0 : luckModifier + MOST_MODIFIER + 1);
  key = key * LUCKS + (record ? record.luck : 0);
  key = key * MODIFIERS + (record ? record.luckModifier + MOST_MODIFIER : 0);

  let rest = sheet.die ?? 0;
  rest = rest * 2 + (sheet.desperate ? 1 : 0);
  rest = rest * 2 + (sheet.questionMark ? 1 : 0);
  rest = rest * 2 + (sheet.fallen ? 1 : 0);
  rest = rest * 4 + (status === 'retired' ? 0 : status === 'dead' ? 1 : status === 'active' ? 2 : 3);
  rest = rest * 32 + score;
  return key * 2 ** 15 + rest;
}
