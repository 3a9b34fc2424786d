import { hasDice } from '../../dice/notation.ts';
import { type Data, groupBy, valueAt, withValueAt } from '../../engine/data.ts';
import { labelled } from '../../engine/explain/labelled.ts';
import { type Step, validateStep } from '../../engine/plan/step.ts';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import { causeOf } from '../../engine/rulebook/misuse.ts';
import type { Rules } from '../../engine/rules.ts';
import { fieldsOf } from '../../engine/schema/form.ts';
import { EMPTY_STATE } from '../../engine/state/state.ts';
import { format, type Translated, translated } from '../../language/message.ts';
import { orRefusal, type Path, Refusal } from '../../language/refusal.ts';
import { PREVIEW, REFUSALS } from '../messages.ts';
import { distinctNames } from './names.ts';
import { type ImportJob, labelOf, type ParsedCharacter, refusalAt } from './parsed.ts';

/** A character as a script writes them. */
export type ScriptCharacter = { readonly name: string } & Data;

/** Validates every character, and gives each a name that nobody else in the import has. */
export function validateCharacters(
  parsed: readonly ParsedCharacter[],
  { campaign: { rules }, language }: ImportJob,
): { characters: ScriptCharacter[]; notes: string[] } {
  const names = distinctNames(parsed, [], PREVIEW.nameless[language]);
  const leftOut: { name: string; sheet: string; cause: string }[] = [];

  const characters = parsed.map((each, index) => {
    const { fields, extras = [], file, line } = each;
    const name = names[index] ?? '';
    let step: Step = { ...fields, name, do: 'add' };
    for (;;) {
      const character = orRefusal(() => validated(step, rules));
      if (!(character instanceof Refusal)) return character;
      const sheet = String(character.path[0]);
      const isExtra = extras.includes(sheet) && step[sheet] !== undefined;
      const told = causeOf(labelled(character, [step], rules));
      const cause = isExtra ? withField(told, character.path, rules) : told;
      const isBlank = valueAt(step, character.path) === undefined;
      const hasAnother = rules.rulebooks.some((book) => book.name !== sheet && step[book.name]);
      if (!isExtra || !(hasAnother || isBlank)) {
        const group = character.path.length > 2 ? `${character.path[1]}: ` : '';
        // They are counted within their own file.
        const who = labelOf(each, index - parsed.findIndex((other) => other.file === file));
        throw Object.assign(refusalAt(line, REFUSALS.badValue, { who, group, cause }), { source: file });
      }
      leftOut.push({ name, sheet: rules.catalog.titles([sheet])[language], cause: cause[language] });
      step = withValueAt(step, [sheet], undefined) as Step;
    }
  });

  const notes = [...groupBy(leftOut, ({ sheet, cause }) => sheet + cause).values()].map((alike) =>
    format(PREVIEW.leftOut, language, { ...alike[0], names: alike.map(({ name }) => name).join(', ') }),
  );
  return { characters, notes };
}

/** What is wrong with some dice does not say which value they were written for. */
function withField(cause: Translated, [sheet, field]: Path, { catalog }: Rules): Translated {
  if (field === undefined) return cause;
  return translated((language) => {
    const label = catalog.label(String(sheet), 'field', String(field), language);
    return cause[language].includes(label) ? cause[language] : `${label}: ${cause[language]}`;
  });
}

function validated(step: Step, rules: Rules): ScriptCharacter {
  const { written, given } = validateStep(step, rules, EMPTY_STATE);
  const sheets = rules.rulebooks
    .filter((book) => given[book.name])
    .map((book) => [book.name, setupOf(book, given[book.name] as Data, written[book.name] as Data)]);
  return {
    name: String(given.name),
    ...(given.npc === true && { npc: true }),
    ...Object.fromEntries(sheets),
    ...(written.sheets !== undefined && { sheets: written.sheets }),
  };
}

/** Dice stay as they were written, since nobody has rolled them yet. */
function setupOf(book: Rulebook, sheet: Data, written: Data): Data {
  if (!book.setupOf) return written;
  const forms = fieldsOf(book.setup ?? book.sheet);
  const dice = Object.entries(written).filter(
    ([field, value]) => forms[field]?.type === 'rollable' && hasDice(String(value)),
  );
  return { ...book.setupOf(sheet), ...Object.fromEntries(dice) };
}
