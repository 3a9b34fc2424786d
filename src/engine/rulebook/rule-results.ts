import type { Dice } from '../../dice/dice.ts';
import { MOST_DICE, MOST_SIDES } from '../../dice/notation.ts';
import { translated } from '../../language/message.ts';
import { type Path, Refusal } from '../../language/refusal.ts';
import { type Data, isRecord } from '../data.ts';
import { verify } from '../schema/read.ts';
import type { Play, Rulebook } from './definition.ts';
import { FAULTS } from './messages.ts';
import { Misuse } from './misuse.ts';

/** Refuses a sheet that its own schema would not take, or that would not come back the same from a file. */
export function requireValidSheet(sheet: Data, book: Rulebook): void {
  let parsed: Data;
  try {
    parsed = verify(book.sheet, sheet, book.name);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Misuse(FAULTS.invalidSheet, { cause: translated((language) => error.say(language)) });
  }
  for (const name of Object.keys(sheet)) {
    if (!(name in parsed)) throw new Misuse(FAULTS.strayField, { name });
    if (parsed[name] !== undefined && !isJson(sheet[name])) throw new Misuse(FAULTS.notJson, { name });
  }
}

/** Refuses what the last rule at `path` has left. */
export function requireValidAfter(path: Path, sheet: Data, book: Rulebook): void {
  requireValidSheet(sheet, book);
  if (path[0] === 'moments' && path[1] === 'revival' && book.is?.dead?.(sheet))
    throw new Misuse(FAULTS.stillDead);
}

function isJson(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isJson);
  if (!isRecord(value))
    return (
      value === null || Number.isFinite(value) || typeof value === 'string' || typeof value === 'boolean'
    );
  const plain = Object.getPrototypeOf(value) === Object.prototype;
  return plain && Object.values(value).every((item) => item === undefined || isJson(item));
}

/** Refuses what an `async` rule returns. */
export function requireFinished(result: unknown): void {
  if (!(result instanceof Promise)) return;
  result.catch(() => {});
  throw new Misuse(FAULTS.async);
}

const made = new WeakMap<Play, Play>();

/** The same play, refusing dice that cannot be thrown: a d0 would never come to rest. */
export function withGuardedDice(play: Play): Play {
  let guarded = made.get(play);
  if (!guarded) {
    guarded = { ...play, dice: guardedDice(play.dice) };
    made.set(play, guarded);
  }
  return guarded;
}

export function guardedDice(dice: Dice): Dice {
  const fits = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  const throwable = (count: number, sides: number, purpose: string): number => {
    if (!fits(count, 0, MOST_DICE) || !fits(sides, 1, MOST_SIDES))
      throw new Misuse(FAULTS.dice, { asked: `${count}d${sides}`, dice: MOST_DICE, sides: MOST_SIDES });
    if (typeof purpose !== 'string') throw new Misuse(FAULTS.purpose);
    return sides;
  };
  return {
    roll: (sides, purpose) => dice.roll(throwable(1, sides, purpose), purpose),
    total: (count, sides, purpose) => dice.total(count, throwable(count, sides, purpose), purpose),
    check(sides, target, purpose) {
      if (!Number.isFinite(target)) throw new Misuse(FAULTS.target, { target: String(target) });
      return dice.check(throwable(1, sides, purpose), target, purpose);
    },
  };
}
