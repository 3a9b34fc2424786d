import { RulebookFaults, writtenAt } from '../../engine/compiler/index.ts';
import { once } from '../../engine/data.ts';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import { Rules } from '../../engine/rules.ts';
import type { Language } from '../../language/message.ts';
import { orRefusal, type Path, Refusal } from '../../language/refusal.ts';
import { readRulebook } from '../../script/rulebook.ts';
import { readYaml, type SourcePlace } from '../../script/yaml.ts';
import type { TextFault } from './api.ts';

const TOP: SourcePlace = { line: 1, column: 1 };

/** A text that compiles. */
export interface Draft {
  readonly book: Rulebook;
  /** The draft with no other rulebook, so that forms and the checker's findings are all its own. */
  readonly rules: Rules;
  locate(path: Path): SourcePlace;
}

let last: { readonly text: string; readonly base: Rules; readonly draft: Draft } | undefined;

/** Refuses a text with faults, and a rulebook that could not be added to `base`. A page asks about one text many times. */
export function draftOf(text: string, base: Rules): Draft {
  if (last?.text === text && last.base === base) return last.draft;
  const { rulebook: book } = readRulebook(text);
  const yaml = once(() => readYaml(text));
  const locate: Draft['locate'] = (path) => yaml().locate(writtenAt(path));
  const joined = orRefusal(() => base.with(book));
  if (joined instanceof Refusal) throw Object.assign(joined, { place: locate(joined.path) });
  const draft = { book, rules: book.replaces ? joined : new Rules([], []).with(book), locate };
  last = { text, base, draft };
  return draft;
}

export function faultsOf(text: string, base: Rules, language: Language): TextFault[] {
  const refusal = orRefusal(() => draftOf(text, base));
  if (!(refusal instanceof Refusal)) return [];
  const faults = refusal instanceof RulebookFaults ? refusal.faults : [refusal];
  return faults.map((fault) => ({ message: fault.say(language), ...(fault.place ?? TOP) }));
}
