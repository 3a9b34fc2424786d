import type { KeyPart } from 'scarbook/contract';
import { LASTING_FROM, type Sheet } from './sheet.ts';

function key(sheet: Sheet): KeyPart[] {
  const { will, modifiers, points, lasting, terror, held, fought, degree, nerve } = sheet;
  // Once today's count is enough for lasting trauma, more changes nothing.
  const today = Math.min(sheet.today, LASTING_FROM);
  const parts: KeyPart[] = [will, modifiers, points, lasting, terror, held, today, fought, degree, nerve];
  // Each part costs every question time, and few have these.
  if (sheet.mourned || sheet.terrorModifier) parts.push(sheet.mourned ?? false, sheet.terrorModifier ?? 0);
  return parts;
}

/** Field by field, which is several times faster than a spread. The rules replace `modifiers` and never change it. */
function copy(sheet: Sheet): Sheet {
  const twin: Sheet = {
    will: sheet.will,
    modifiers: sheet.modifiers,
    points: sheet.points,
    lasting: sheet.lasting,
    terror: sheet.terror,
    held: sheet.held,
    today: sheet.today,
    fought: sheet.fought,
    degree: sheet.degree,
    nerve: sheet.nerve,
  };
  if (sheet.terrorModifier !== undefined) twin.terrorModifier = sheet.terrorModifier;
  if (sheet.mourned !== undefined) twin.mourned = sheet.mourned;
  return twin;
}

/** Only the odds' speed depends on these. `check-rulebook` tests them against the rules. */
export const tuning = { key, beyondKey: ['today'], copy };
