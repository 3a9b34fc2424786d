import { orRefusal, type Path, Refusal } from '../../language/refusal.ts';
import { type Data, isRecord, isScalar } from '../data.ts';
import { verify } from '../schema/read.ts';
import { isRulebook } from './define.ts';
import type { EnginePlay, Keeping, Play, Rulebook } from './definition.ts';
import { guardedAmount, guardedDice } from './guarded-dice.ts';
import type { Link } from './link.ts';
import { FAULTS } from './messages.ts';
import { causeOf, Misuse } from './misuse.ts';
import { type Code, isLastRule, isRule, wrapped } from './wrap.ts';

/**
 * Someone's own code, made safe to play: what it throws becomes a refusal that says where, and a rule
 * cannot save a sheet that breaks its schema. `locate` names the file, and the line if the error tells it.
 */
export function guarded<Part extends Rulebook | Link>(part: Part, locate: (error: unknown) => string): Part {
  return wrapped(part, (code, path) => {
    const run = isRulebook(part) ? validating(code, part, path) : code;
    return (...args) => {
      try {
        return run(...args);
      } catch (error) {
        if (error instanceof Refusal && !(error instanceof Misuse)) throw error;
        const values = { name: part.name, path: path.join('.'), where: locate(error), cause: causeOf(error) };
        throw new Refusal(FAULTS.throws, values);
      }
    };
  });
}

/** Rules and upgrades make the sheets that get saved. */
function validating(code: Code, book: Rulebook, path: Path): Code {
  if (path[0] === 'upgrade') {
    return (sheet, from) => {
      const next = code(sheet, from) as Data;
      if (Number(from) + 1 === book.version) requireValidSheet(next, book);
      return next;
    };
  }
  if (path[2] === 'keep') {
    return (kept, given, keeping) =>
      code(kept, given, { ...(keeping as Data), dice: guardedAmount((keeping as Keeping<Data>).dice) });
  }
  if (!isRule(path)) return code;
  const last = isLastRule(book, path);
  return (sheet, play, input) => {
    requireFinished(code(sheet, withGuardedDice(play as Play), input));
    const { say, imagined } = play as EnginePlay;
    if (last && say && !imagined) requireValidAfter(path, sheet as Data, book);
  };
}

/** Refuses a sheet that its own schema would not take, or that would not come back the same from a file. */
function requireValidSheet(sheet: Data, book: Rulebook): void {
  const parsed = orRefusal(() => verify(book.sheet, sheet, book.name));
  if (parsed instanceof Refusal) throw new Misuse(FAULTS.invalidSheet, { cause: causeOf(parsed) });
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
  if (!isRecord(value)) return isScalar(value);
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

/** The same play, with guarded dice. */
function withGuardedDice(play: Play): Play {
  let guarded = made.get(play);
  if (!guarded) {
    guarded = { ...play, dice: guardedDice(play.dice) };
    made.set(play, guarded);
  }
  return guarded;
}
