import { type Path, Refusal } from '../../language/refusal.ts';
import type { Data } from '../data.ts';
import { isRulebook } from './define.ts';
import type { EnginePlay, Play, Rulebook } from './definition.ts';
import type { Link } from './link.ts';
import { FAULTS } from './messages.ts';
import { causeOf, Misuse } from './misuse.ts';
import { requireFinished, requireValidAfter, requireValidSheet, withGuardedDice } from './rule-results.ts';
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
  if (!isRule(path)) return code;
  const last = isLastRule(book, path);
  return (sheet, play, input) => {
    requireFinished(code(sheet, withGuardedDice(play as Play), input));
    const { say, imagined } = play as EnginePlay;
    if (last && say && !imagined) requireValidAfter(path, sheet as Data, book);
  };
}
