import type { Context, Play, Say } from 'scarbook/contract';
import { signed } from 'scarbook/contract';
import type { Degree, Settings } from './settings.ts';
import { degreesFrom, factorOf, LAST_DEGREE, LASTING_FROM, type Sheet, totalDegree } from './sheet.ts';

/** Any degree at all costs this much TN on social rolls with INT. */
export const SOCIAL_PENALTY = -2;

/** The table's row for the degree in effect. Degree 6 has none of its own, and keeps degree 5's. */
export function rowOf({ degree }: Sheet, { degrees }: Settings): Degree | undefined {
  return degree === 0 ? undefined : degrees[Math.min(degree, degrees.length) - 1];
}

/** Makes the degree in effect what the pools add up to. */
export function takeEffect(sheet: Sheet, { say, emit }: Play<Settings>): void {
  const from = sheet.degree;
  sheet.degree = totalDegree(sheet);
  if (sheet.degree === from) return;
  say?.('degree', {
    from,
    to: sheet.degree,
    factor: factorOf(sheet),
    normal: degreesFrom(sheet.points, sheet),
    lasting: degreesFrom(sheet.lasting, sheet),
    terror: degreesFrom(sheet.terror, sheet),
  });
  if (sheet.degree === LAST_DEGREE) {
    say?.('incapacitated');
    emit?.('incapacitated');
  }
}

/** Outside a battle a change counts at once. In one, it waits for the end of the turn or phase. */
export function afterChange(sheet: Sheet, play: Play<Settings>): void {
  if (!play.self.inBattle) takeEffect(sheet, play);
  else if (totalDegree(sheet) !== sheet.degree) play.say?.('degreeWaits', { degree: totalDegree(sheet) });
}

export function effects(sheet: Sheet, { settings, self }: Context<Settings>, say: Say): void {
  if (self.dead) return;
  const row = rowOf(sheet, settings);
  if (sheet.nerve !== 'steady') say(`effect.${sheet.nerve}`);
  if (sheet.degree === LAST_DEGREE) say('effect.incapacitated');
  else if (row) {
    const { int, dex, stunned, flees, note, standIn = false } = row;
    say('effect.social', { penalty: SOCIAL_PENALTY });
    if (int !== 0 || dex !== 0) say('effect.penalties', { int: signed(int), dex: signed(dex), standIn });
    if (stunned.length > 0) say('effect.mayFreeze', { faces: stunned.join(', '), standIn });
    if (flees.length > 0) say('effect.mayFlee', { faces: flees.join(', '), standIn });
    if (note !== undefined) say('effect.note', { note });
  }
  if (totalDegree(sheet) !== sheet.degree) say('effect.waiting', { degree: totalDegree(sheet) });
  if (sheet.today > 0) say('effect.today', { today: sheet.today, lasts: sheet.today >= LASTING_FROM });
  if (sheet.held > 0) say('effect.held', { held: sheet.held });
}
