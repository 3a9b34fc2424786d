import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Tone } from '../../engine/rulebook/parts/report.ts';
import type { Rules } from '../../engine/rules.ts';
import { DEFAULT_SIDES } from '../../engine/state/sides.ts';
import { findField } from '../../engine/state/status.ts';
import { unlessRefused } from '../../language/refusal.ts';
import type { Answer } from '../../odds/odds.ts';
import { isWinner } from './measures.ts';

/** By the shared word that a field is, or that a reading takes as its value. */
const SHARED = new Map<Scalar, Tone>([
  ['dead', 'harm'],
  ['lost', 'harm'],
  ['dying', 'warning'],
  ['unconscious', 'warning'],
  ['unable', 'warning'],
  ['out', 'warning'],
  ['standing', 'good'],
]);
const SIDES = new Map<Scalar, Tone>([
  [DEFAULT_SIDES[0], 'good'],
  [DEFAULT_SIDES[1], 'dread'],
  [null, 'faint'],
]);

/** What one value of an answer means, if anything declares it. */
export function toneOf(answer: Omit<Answer, 'values'>, value: Scalar, rules: Rules): Tone | undefined {
  const { field, asked = {} } = answer;
  if (isWinner(answer)) return SIDES.get(value);
  // "Not dead" takes in the dying, so a no is never drawn as good news.
  if (value === false) return 'faint';
  if (typeof value === 'number' || asked.not !== undefined || asked.is === false) return undefined;
  if (value !== true) return valueTone(field, value, rules);
  if (asked.atLeast !== undefined || asked.atMost !== undefined || asked.each) return undefined;
  return valueTone(field, (asked.is as Scalar | undefined) ?? true, rules);
}

function valueTone(path: string, value: Scalar, { rulebooks }: Rules): Tone | undefined {
  const shared = path === 'winner' ? SIDES.get(value) : SHARED.get(value === true ? path : value);
  const field = unlessRefused(() => findField(path, rulebooks));
  if (shared || !field?.book || !field.reading.better) return shared;
  const { better, values = [] } = field.reading;
  if (value === true) return better === 'lower' ? 'warning' : 'good';
  const ranked: readonly Scalar[] = better === 'lower' ? values : values.toReversed();
  const rank = ranked.indexOf(value);
  if (rank <= 0) return rank === 0 ? 'good' : undefined;
  return rank === ranked.length - 1 && !values.includes('dead') ? 'harm' : 'warning';
}
