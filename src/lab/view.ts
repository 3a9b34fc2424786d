import { Campaign } from '../campaign/campaign.ts';
import { type Data, mapValues, same } from '../engine/data.ts';
import type { MomentName, Rulebook } from '../engine/rulebook/definition.ts';
import { reportTitle } from '../engine/rulebook/parts/lab.ts';
import type { Rules } from '../engine/rules.ts';
import { type Form, fieldsOf, formOf } from '../engine/schema/form.ts';
import { loosen } from '../engine/schema/loosen.ts';
import { standingOf } from '../engine/state/standing.ts';
import type { Character, State } from '../engine/state/state.ts';
import { lengthOf, readField, statusFields } from '../engine/state/status.ts';
import { groupPath } from '../engine/state/tracked-fields.ts';
import { correctable } from '../engine/steps/correction.ts';
import { unlessRefused } from '../language/refusal.ts';
import { runScript } from '../script/run.ts';
import { scriptOf } from '../script/script.ts';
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
  /** What can be asked and tested. */
  readonly readings: readonly LabField[];
  /** What the path of a condition and of a counter starts with. The page knows which names are in use. */
  readonly tracked: { readonly conditions: string; readonly counters: string };
  /** The numbers on a sheet that can be varied. */
  readonly numbers: readonly LabField[];
}

export interface LabField {
  readonly path: string;
  readonly label: string;
  readonly holds: 'number' | 'flag' | 'word' | 'list';
  readonly values?: readonly string[];
  /** It lies in a part that a sheet may lack. */
  readonly sometimes?: boolean;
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
  const questions = readyMadeQuestions(rules, words.language);
  const samples = [
    ...state.characters,
    ...questions.flatMap(({ question }) => charactersIn(question, rules)),
  ];

  return {
    questions,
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
    readings: statusFields(books).flatMap((field): LabField | LabField[] => {
      if (field.book && field.reading.show === 'list') {
        const [{ path }, length] = [field, lengthOf(field).path];
        return [
          { path, label: words.field(path), holds: 'list', values: field.reading.values },
          { path: length, label: words.field(length), holds: 'number' },
        ];
      }
      const owner = samples.find(({ sheets }) => !field.book || sheets[field.book.name]);
      const sample = field.book ? owner && readField(field, owner, state.scene, rules.rulebooks) : false;
      const values = field.book && field.reading.values;
      const holds = typeof sample === 'boolean' ? 'flag' : typeof sample === 'number' ? 'number' : 'word';
      return { path: field.path, label: words.field(field.path), holds, values };
    }),
    tracked: {
      conditions: groupPath('conditions', rules.rulebooks),
      counters: groupPath('counters', rules.rulebooks),
    },
    numbers: books.flatMap((book) =>
      [...correctable(book)].flatMap(([path, { type, fixed }]) => {
        const part = fieldsOf(book.sheet)[path.split('.')[1] ?? ''];
        const sometimes = part?.type === 'group' && (part.nullable ?? part.optional);
        return type === 'number' && !fixed
          ? { path, label: words.storedField(path), holds: type, sometimes }
          : [];
      }),
    ),
  };
}

/** A reading does not declare its type, so it is read off someone. A rulebook that nobody has yet needs these. */
function charactersIn({ characters }: Data, rules: Rules): readonly Character[] {
  const campaign = new Campaign(rules);
  // A fault in them is told when the question is asked.
  unlessRefused(() => runScript(scriptOf({ characters }), campaign));
  return campaign.state.characters;
}

/** By their starting values where those make the very same sheets, and otherwise by the sheets themselves. */
function written({ name, sheets }: Character, rules: Rules): Data {
  const setups = Object.entries(sheets).map(([book, sheet]) => [
    book,
    setupOf(rules.rulebook(book) as Rulebook, sheet),
  ]);
  return setups.every(([, setup]) => setup) ? { name, ...Object.fromEntries(setups) } : { name, sheets };
}

function setupOf({ setup, setupOf }: Rulebook, sheet: Data): Data | undefined {
  if (!setup) return sheet;
  const values = setupOf?.(sheet);
  return values && same(setup.safeParse(loosen(formOf(setup), values)).data, sheet) ? values : undefined;
}
