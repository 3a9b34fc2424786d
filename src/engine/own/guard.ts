import { type Translated, translated } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { type Data, same } from '../data.ts';
import type { Link } from '../link.ts';
import type { Play, Rulebook } from '../rulebook.ts';
import { verify } from '../schema/read.ts';
import { isRulebook } from './define.ts';
import { FAULTS } from './messages.ts';
import { type Code, isLastRule, isRule, wrapped } from './wrap.ts';

export function causeOf(error: unknown): Translated {
  return translated((language) => {
    if (error instanceof Refusal) return error.say(language);
    // What follows a first line is a list of files or a picture of the code.
    const [line = ''] = (error instanceof Error ? error.message : String(error)).split('\n');
    return /[.!?]$/.test(line.trim()) ? line.trim() : `${line.trim()}.`;
  });
}

/** Refuses a sheet that its own schema would not take, or that would not come back the same from a file. */
export function requireSound(sheet: Data, book: Rulebook): void {
  const [parsed, stored] = [verify(book.sheet, sheet, book.name), JSON.parse(JSON.stringify(sheet))];
  for (const [name, value] of Object.entries(sheet)) {
    if (value === undefined) continue;
    if (!(name in parsed)) throw new Refusal(FAULTS.strayField, { name });
    if (!survives(value, stored[name])) throw new Refusal(FAULTS.notJson, { name });
  }
}

function survives(value: unknown, stored: unknown): boolean {
  if (typeof value !== 'object' || value === null) return same(value, stored);
  const plain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return plain && Object.entries(value).every(([key, item]) => survives(item, (stored as Data)[key]));
}

/**
 * Someone's own code, made safe to play: what it throws becomes a refusal that says where, and a rule
 * cannot save a sheet that breaks its schema. `locate` names the file, and the line if the error tells it.
 */
export function guarded<Part extends Rulebook | Link>(part: Part, locate: (error: unknown) => string): Part {
  return wrapped(part, (code, path) => {
    const fault = (error: unknown, message = FAULTS.throws): Refusal =>
      new Refusal(message, {
        name: part.name,
        path: path.join('.'),
        where: locate(error),
        cause: causeOf(error),
      });
    const safe: Code = (...args) => {
      try {
        return code(...args);
      } catch (error) {
        throw error instanceof Refusal ? error : fault(error);
      }
    };
    if (!isRulebook(part) || !isRule(path)) return safe;

    const last = isLastRule(part, path);
    return (sheet, play, input) => {
      requireFinished(safe(sheet, play, input), fault);
      // The odds, which tell nothing, keep no sheet either.
      if (!last || !(play as Play).say) return;
      try {
        requireSound(sheet as Data, part);
      } catch (error) {
        throw fault(error, FAULTS.unsound);
      }
    };
  });
}

/** Refuses what an `async` rule returns. */
export function requireFinished(result: unknown, fault = (error: Refusal): Refusal => error): void {
  if (!(result instanceof Promise)) return;
  result.catch(() => {});
  throw fault(new Refusal(FAULTS.async));
}
