import { MOST_LUCK, MOST_MODIFIER, type Sheet } from './sheet.ts';

const LUCKS = MOST_LUCK + 1;
/** Every modifier, and one more for none. */
const MODIFIERS = 2 * MOST_MODIFIER + 2;

/** One integer, with a digit for each part of the sheet that can affect its future. */
function key(sheet: Sheet): number {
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

/** Field by field, which is several times faster than a spread. The rules replace lists and never change one. */
function copy(sheet: Sheet): Sheet {
  return {
    status: sheet.status,
    luck: sheet.luck,
    luckModifier: sheet.luckModifier,
    trauma: sheet.trauma,
    questionMark: sheet.questionMark,
    scars: sheet.scars,
    fallen: sheet.fallen,
    record: sheet.record,
    die: sheet.die,
    score: sheet.score,
    desperate: sheet.desperate,
    trouble: sheet.trouble,
    past: sheet.past,
  };
}

/** Only the odds' speed depends on these. `check-rulebook` tests them against the rules. */
export const tuning = { key, beyondKey: ['score'], copy };
