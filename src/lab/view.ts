import { type Data, mapValues, same } from '../engine/data.ts';
import type { MomentName, Rulebook } from '../engine/rulebook/definition.ts';
import { reportTitle } from '../engine/rulebook/parts/lab.ts';
import { inCardOrder } from '../engine/rulebook/set.ts';
import type { Rules } from '../engine/rules.ts';
import { type Form, formOf } from '../engine/schema/form.ts';
import { loosen } from '../engine/schema/loosen.ts';
import { standingOf } from '../engine/state/standing.ts';
import type { Character, State } from '../engine/state/state.ts';
import { groupPath } from '../engine/state/tracked-fields.ts';
import { runsTheBattle } from '../odds/question/battle-steps.ts';
import { exampleAttack, exampleCharacters, exampleSetup } from './examples.ts';
import { type LabField, readingsOf, renamedIn, type StoredField, storedFieldsOf } from './fields.ts';
import { alone } from './forecasts/alone.ts';
import { type ReadyMadeQuestion, readyMadeQuestions } from './ready-made.ts';
import type { Wording } from './wording.ts';

/** All that the lab's forms are filled from, for the rulebooks that a campaign uses. */
export interface LabView {
  readonly questions: readonly ReadyMadeQuestion[];
  readonly tables: readonly {
    readonly rulebook: string;
    readonly title: string;
    readonly fields: Readonly<Record<string, Form>>;
    /** Its own words for the options of those fields. */
    readonly words: Readonly<Record<string, string>>;
  }[];
  /** The living, as a script would write them. */
  readonly characters: readonly Data[];
  /** What the GM has set, by owner. */
  readonly settings: State['scene']['settings'];
  /** The steps that a question can take, each with the fields that apply. */
  readonly steps: Readonly<Record<string, readonly string[]>>;
  /** Those of them that can be the entries of a fight. */
  readonly entries: readonly string[];
  /** What can be asked and tested. */
  readonly readings: readonly LabField[];
  /** What the path of a condition and of a counter starts with. The page knows which names are in use. */
  readonly tracked: { readonly conditions: string; readonly counters: string };
  /** What can be varied on a sheet. */
  readonly stored: readonly StoredField[];
  /** The paths of fields and settings that have been renamed, by their old ones. */
  readonly renamed: Readonly<Record<string, string>>;
  /** What a new fight is made from, in the order that cards draw the rulebooks. */
  readonly examples: readonly { readonly rulebook: string; readonly setup: Data; readonly attack?: Data }[];
}

export function labView(state: State, words: Wording): LabView {
  const rules = words.rules.forCampaign(state);
  const { played: books, catalog } = rules;
  const lent = (some: readonly Rulebook[]): string[] =>
    some.flatMap(({ moments = {} }) =>
      Object.values(moments).flatMap(({ fields = {} }) => Object.keys(fields)),
    );
  const inPlay = lent(books);
  const foreign = lent(rules.rulebooks).filter((field) => !inPlay.includes(field));
  const idle = (id: string): string[] => (id === 'end-day' && rules.dayKinds.length === 0 ? ['kind'] : []);
  const handled = (moment: MomentName): boolean => books.some(({ moments }) => moments?.[moment]);
  const offered: Record<string, boolean> = {
    settings: false,
    campaign: false,
    'phase-end': rules.phase !== undefined,
    'encounter-kind': handled('truce'),
  };
  const steps = [...rules.steps.values()].filter(
    ({ id, book, bookkeeping }) => !bookkeeping && (book ? rules.plays(book.name) : (offered[id] ?? true)),
  );
  const examples = books.flatMap((book) => exampleCharacters(book, rules));
  const samples = { ...state, characters: [...examples, ...state.characters] };

  return {
    questions: readyMadeQuestions(rules, words.language),
    tables: books.flatMap(({ name, reports: { table } = {} }) => {
      if (!table) return [];
      const fields = mapValues(table.fields ?? {}, formOf);
      const own = Object.values(fields)
        .flatMap((form) => (form.type === 'choice' ? form.options : []))
        .filter((option) => catalog.find(`${name}.table.word.${option}`))
        .map((option) => [option, catalog.say(`${name}.table.word.${option}`, words.language)]);
      const title = words.say(reportTitle(name, 'table', catalog));
      return { rulebook: name, title, fields, words: Object.fromEntries(own) };
    }),
    characters: state.characters
      .filter((character) => !standingOf(character, state.scene, rules.rulebooks).dead)
      .map((character) => written(alone(character, state.scene, rules).characters[0] as Character, rules)),
    settings: Object.fromEntries(
      Object.entries(state.scene.settings).filter(([owner]) => owner === 'links' || rules.plays(owner)),
    ),
    steps: Object.fromEntries(
      steps.map(({ id, book, fields }) => [
        id,
        Object.keys(fields).filter((field) => book || ![...foreign, ...idle(id)].includes(field)),
      ]),
    ),
    entries: steps.flatMap((kind) => (runsTheBattle(kind) || kind.needs === 'peace' ? [] : kind.id)),
    readings: readingsOf(books, samples, words),
    tracked: {
      conditions: groupPath('conditions', rules.rulebooks),
      counters: groupPath('counters', rules.rulebooks),
    },
    stored: books.flatMap((book) => storedFieldsOf(book, samples, words)),
    renamed: Object.fromEntries(books.flatMap(renamedIn)),
    examples: inCardOrder(books).map((book) => ({
      rulebook: book.name,
      setup: exampleSetup(book),
      attack: exampleAttack(book, rules),
    })),
  };
}

/** By their starting values where those make the very same sheets, and otherwise by the sheets themselves. */
function written({ name, npc, sheets }: Character, rules: Rules): Data {
  const setups = Object.entries(sheets).map(([book, sheet]) => [
    book,
    setupOf(rules.rulebook(book) as Rulebook, sheet),
  ]);
  const isNew = setups.every(([, setup]) => setup);
  return { name, ...(npc && { npc }), ...(isNew ? Object.fromEntries(setups) : { sheets }) };
}

function setupOf({ setup, setupOf }: Rulebook, sheet: Data): Data | undefined {
  if (!setup) return sheet;
  const values = setupOf?.(sheet);
  return values && same(setup.safeParse(loosen(formOf(setup), values)).data, sheet) ? values : undefined;
}
