import { seededFaces } from '../../dice/random.ts';
import type { Data } from '../../engine/data.ts';
import type { Context, Scalar } from '../../engine/rulebook/definition.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Character, State } from '../../engine/state/state.ts';
import { type StatusField, statusFields } from '../../engine/state/status.ts';
import { answer } from '../../odds/index.ts';
import { unlessTooLarge } from '../../odds/limits.ts';
import { readQuestion } from '../../odds/question/question.ts';
import { scriptOf } from '../../script/script.ts';
import { withLoadedSheets } from './alone.ts';

/** A reading, with what a forecast must know beside it. */
export interface Observation {
  readonly value: Scalar;
  readonly dead: boolean;
  readonly pending: boolean;
}

/** What one reading is now, and everything that it may be after the steps. */
export interface Distribution {
  readonly field: StatusField;
  readonly now: Observation;
  readonly after: readonly (Observation & { readonly chance: number })[];
  readonly standIn: boolean;
}

export interface CharacterOdds {
  readonly character: Character;
  readonly distributions: readonly Distribution[];
  /** Too many dice to follow exactly, so the chances come from sampling. */
  readonly simulated: boolean;
}

/** The solver's work grows with the square of the number of characters in one question. */
const AT_ONCE = 20;
const RUNS = 2000;

/** The odds of the steps themselves, for every status reading of these characters. */
export function distributionsOf(
  steps: readonly unknown[],
  characters: readonly Character[],
  { scene, characters: everyone }: State,
  rules: Rules,
): CharacterOdds[] {
  if (characters[0] === undefined) return [];
  const from = { scene, characters: everyone.map((each) => withLoadedSheets(each, rules)) };
  const script = scriptOf({ steps, ask: [{ who: characters[0].name, field: 'dead' }] });
  const question = readQuestion(script, rules, from);
  const fields = statusFields(rules.rulebooks).map(packed);

  const solved = (batch: readonly Character[]): CharacterOdds[] => {
    const ask = batch.flatMap(({ id, name, sheets }) =>
      fields.filter(({ book }) => !book || sheets[book.name]).map((field) => ({ who: id, name, field })),
    );
    const measures = ask.map((each) => ({
      subjects: [each],
      about: { who: each.name, field: each.field.path },
    }));
    const posed = { ...question, ask: measures, named: [...question.named, ...ask] };
    const { answers, simulated } =
      unlessTooLarge(() => answer(posed, { percentiles: false })) ??
      answer(posed, { simulate: RUNS, faces: seededFaces(0) });
    return batch.map((character) => {
      const distributions = ask.flatMap((subject, index) => {
        if (subject.who !== character.id) return [];
        return {
          field: subject.field,
          now: unpacked(question.standIns.read(subject, character, scene, rules.rulebooks)),
          after: (answers[index]?.values ?? []).map(({ value, chance }) => ({ ...unpacked(value), chance })),
          standIn: question.standIns.behind([character.id], [subject]).length > 0,
        };
      });
      return { character, distributions, simulated: simulated !== undefined };
    });
  };
  return characters.flatMap((_, at) =>
    at % AT_ONCE === 0 ? solved(characters.slice(at, at + AT_ONCE)) : [],
  );
}

/** The solver gives the odds of one value at a time, so values whose joint odds are wanted are packed into one. */
function packed(field: StatusField): StatusField {
  if (!field.book) return field;
  const { reading } = field;
  const read = (sheet: Data, context: Context): string => {
    const value = reading.read(sheet, context);
    // A list is forecast by its length: each row of a long table would otherwise have a line.
    const told = Array.isArray(value) ? value.length : value;
    return JSON.stringify([told, context.self.dead, reading.pending?.(sheet) ?? false]);
  };
  return { ...field, reading: { ...reading, read, ...(reading.show === 'list' && { values: undefined }) } };
}

function unpacked(given: Scalar): Observation {
  const [value, dead, pending] = typeof given === 'string' ? JSON.parse(given) : [given, given, false];
  return { value, dead, pending };
}
