import type { Data } from '../../engine/data.ts';
import { labelled } from '../../engine/explain/labelled.ts';
import { type Step, validateStep } from '../../engine/plan/step.ts';
import { causeOf } from '../../engine/rulebook/misuse.ts';
import type { Rules } from '../../engine/rules.ts';
import { LONGEST_NAME } from '../../engine/schema/fields.ts';
import { numberedNames } from '../../engine/state/cast.ts';
import { EMPTY_STATE, type State } from '../../engine/state/state.ts';
import { fold } from '../../language/loose.ts';
import { format } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { PREVIEW, REFUSALS } from '../messages.ts';
import { type ImportJob, labelOf, type ParsedCharacter, refusalAt } from './parsed.ts';

/** A character as a script writes them. */
export type ScriptCharacter = { readonly name: string } & Data;

/** Leaves room for a number. */
const LONGEST_STEM = LONGEST_NAME - 5;

/** Validates every character, and gives each a name that nobody else has. */
export function validateCharacters(
  parsed: readonly ParsedCharacter[],
  { campaign: { rules, state }, language }: ImportJob,
): { characters: ScriptCharacter[]; notes: string[] } {
  const names = distinctNames(parsed, state, PREVIEW.nameless[language]);
  const notes: string[] = [];
  const characters = parsed.map((each, index) => {
    const { name, fields, file, line } = each;
    const to = names[index] ?? '';
    if (name && name !== to) notes.push(format(PREVIEW.renamed, language, { name, to }));
    const step = { ...fields, name: to, do: 'add' };
    try {
      return validated(step, rules);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const cause = causeOf(labelled(error, [step], rules));
      const group = error.path.length > 2 ? `${error.path[1]}: ` : '';
      // They are counted within their own file.
      const who = labelOf(each, index - parsed.findIndex((other) => other.file === file));
      throw Object.assign(refusalAt(line, REFUSALS.badValue, { who, group, cause }), { source: file });
    }
  });
  return { characters, notes };
}

/** Names that the file gives are served first, so that a nameless blacksmith never takes "Blacksmith 2" from its owner. */
function distinctNames(parsed: readonly ParsedCharacter[], state: State, nameless: string): string[] {
  const used = new Set(state.characters.map(({ name }) => fold(name)));
  const claim = (name: string): string | undefined => {
    if (name === '' || used.has(fold(name))) return undefined;
    used.add(fold(name));
    return name;
  };
  const given = parsed.map(({ name }) => claim(name));
  return parsed.map(({ name, occupation }, index) => {
    const stem = (name || occupation || nameless).slice(0, LONGEST_STEM).replace(/[\s\p{Cs}]$/u, '');
    const plain = name ? given[index] : claim(stem);
    return plain ?? claim(numberedNames(stem, 1, [...used])[0] ?? '') ?? '';
  });
}

function validated(step: Step, rules: Rules): ScriptCharacter {
  const { written, given } = validateStep(step, rules, EMPTY_STATE);
  const sheets = rules.rulebooks
    .filter((book) => given[book.name])
    .map((book) => [book.name, book.setupOf?.(given[book.name] as Data) ?? written[book.name]]);
  return {
    name: String(given.name),
    ...(given.npc === true && { npc: true }),
    ...Object.fromEntries(sheets),
    ...(written.sheets !== undefined && { sheets: written.sheets }),
  };
}
