/** Changes to one part of a draft that other parts must follow. */
import type { Data } from '../../api/api.ts';
import type { LabView } from '../../api/odds/api.ts';
import { isRecord, mapValues } from '../../engine/data.ts';
import { stemOf } from '../../language/numbering.ts';
import { asData } from '../forms/values.ts';
import { castOf, countOf } from './cast.ts';
import type { QuestionDraft, WrittenCondition } from './draft.ts';
import { stepKey } from './step-axes.ts';

const NAMING = ['who', 'by', 'any', 'all', 'count', 'targets', 'order', 'sides'];

type Rewrite = (text: string, key: string) => string;

/** With each text rewritten, knowing the key that it is under. Only `each` has names for keys. */
function withTexts(draft: QuestionDraft, rewrite: Rewrite): QuestionDraft {
  const visit = (part: unknown, key: string): unknown => {
    if (typeof part === 'string') return rewrite(part, key);
    // A list of targets has names in it, where a single one is a way to pick.
    if (Array.isArray(part)) return part.map((each) => visit(each, key === 'target' ? 'targets' : key));
    if (!isRecord(part)) return part;
    return Object.fromEntries(
      Object.entries(part).map(([inner, value]) => [
        key === 'each' ? rewrite(inner, 'who') : inner,
        visit(value, key === 'sides' ? key : inner),
      ]),
    );
  };
  const { characters, verbatim, ...parts } = draft;
  return { ...(visit(parts, '') as typeof parts), characters, verbatim };
}

/** When someone comes to have copies, they all do what the first did, and start as the first did. */
function withCopies(before: QuestionDraft, after: QuestionDraft): QuestionDraft {
  const known = castOf(before).kinds;
  const fresh = castOf(after).kinds.filter((kind) => !known.includes(kind));
  const widened = <Item extends object>(item: Item, key: 'who' | 'by'): Item => {
    const { [key]: name, field } = item as Data;
    return field !== 'count' && fresh.includes(`${name}*`) ? { ...item, [key]: `${name}*` } : item;
  };
  return {
    ...after,
    start: after.start.map((each) => widened(each, 'who')),
    vary: after.vary.map((each) => widened(each, 'who')),
    round: after.fight ? after.round.map((each) => widened(each, 'by')) : after.round,
  };
}

/** The draft with another character in the place of one, wherever it names them, or after the last. */
export function withCharacter(draft: QuestionDraft, index: number, character: Data): QuestionDraft {
  const before = draft.characters[index] ?? character;
  const [from, to] = [String(before.name), String(character.name)];
  const others = draft.characters.map(({ name }) => name);
  const rename: Rewrite = (text, key) => {
    if (!NAMING.includes(key) || from === to) return text;
    if (text === from) return to;
    if (text === `${stemOf(from)}*`) return `${stemOf(to)}*`;
    const isCopy = countOf(before) > 1 && stemOf(text) === stemOf(from) && !others.includes(text);
    return isCopy ? stemOf(to) + text.slice(stemOf(text).length) : text;
  };
  const renamed = {
    ...withTexts(draft, rename),
    characters: draft.characters.toSpliced(index, 1, character),
  };
  return from === to ? withCopies(draft, renamed) : renamed;
}

/** The draft under the names that its rulebooks now have for their fields and settings. */
export function withRenamedFields(draft: QuestionDraft, renamed: LabView['renamed']): QuestionDraft {
  const rename = (path: string): string => {
    const start = path.split('.', 2).join('.');
    return Object.hasOwn(renamed, start) ? renamed[start] + path.slice(start.length) : path;
  };
  const sheets = (holder: Data): Data =>
    mapValues(holder, (sheet, book) => {
      if (book === 'sheets') return sheets(asData(sheet));
      const fields = Object.entries(asData(sheet));
      const named = fields.map(([field, value]) => [
        rename(`${book}.${field}`).slice(book.length + 1),
        value,
      ]);
      return isRecord(sheet) ? Object.fromEntries(named) : sheet;
    });
  return {
    ...withTexts(draft, (text, key) => (['field', 'setting', 'weakest'].includes(key) ? rename(text) : text)),
    characters: draft.characters.map(sheets),
  };
}

/** The number that an item of a list has after an edit, a move or a removal; undefined if it is gone. */
function follow<T>(number: number, before: readonly T[], after: readonly T[]): number | undefined {
  const at = after.indexOf(before[number - 1] as T);
  return at >= 0 ? at + 1 : after.length === before.length ? number : undefined;
}

/** The draft with a new list of steps. What varies follows its step to where it has moved, or goes with it. */
export function withSteps(
  draft: QuestionDraft,
  part: 'steps' | 'round',
  steps: readonly Data[],
): QuestionDraft {
  const key = stepKey(part, draft);
  const kindOf = (step: Data | undefined): unknown => step?.do ?? asData(step?.step).do;
  const vary = draft.vary.flatMap((axis) => {
    const before = axis[key];
    if (before === undefined) return axis;
    const now = follow(before, draft[part], steps);
    return now && kindOf(steps[now - 1]) === kindOf(draft[part][before - 1]) ? { ...axis, [key]: now } : [];
  });
  return { ...withAxes(draft, vary), [part]: steps };
}

/** An aim needs something to vary. */
export function withAxes(draft: QuestionDraft, vary: QuestionDraft['vary']): QuestionDraft {
  return withCopies(draft, { ...draft, vary, aim: vary.length > 0 ? draft.aim : undefined });
}

/** An aim follows its ask, or goes with it. */
export function withAsks(draft: QuestionDraft, ask: readonly WrittenCondition[]): QuestionDraft {
  const number = follow(draft.aim?.ask ?? 1, draft.ask, ask);
  return { ...draft, ask, aim: draft.aim && number ? { ...draft.aim, ask: number } : undefined };
}
