import { Campaign } from '../campaign/campaign.ts';
import { type Data, same } from '../engine/data.ts';
import type { Rulebook } from '../engine/rulebook/definition.ts';
import type { Rules } from '../engine/rules.ts';
import { fieldsOf, formOf } from '../engine/schema/form.ts';
import { loosen } from '../engine/schema/loosen.ts';
import { standingOf } from '../engine/state/standing.ts';
import type { Character, State } from '../engine/state/state.ts';
import { readField, statusFields } from '../engine/state/status.ts';
import { correctable } from '../engine/steps/correction.ts';
import type { Message } from '../language/message.ts';
import { runScript } from '../script/run.ts';
import { scriptOf } from '../script/script.ts';
import { alone } from './forecasts/alone.ts';
import type { Wording } from './wording.ts';

/** All that the lab's forms are filled from, for the rulebooks that a campaign uses. */
export interface LabView {
  readonly questions: readonly { readonly name: string; readonly title: string; readonly question: Data }[];
  /** Whether the published retirement table applies. */
  readonly table: boolean;
  /** The living, as a script would write them. */
  readonly characters: readonly Data[];
  /** What the GM has set, by owner. */
  readonly settings: State['scene']['settings'];
  /** The steps that a question can take, each with the fields that apply. */
  readonly steps: Readonly<Record<string, readonly string[]>>;
  /** What can be asked and tested. */
  readonly readings: readonly LabField[];
  /** The numbers on a sheet that can be varied. */
  readonly numbers: readonly LabField[];
}

export interface LabField {
  readonly path: string;
  readonly label: string;
  readonly holds: 'number' | 'flag' | 'word';
  readonly values?: readonly string[];
  /** It lies in a part that a sheet may lack, such as the retirement record. */
  readonly sometimes?: boolean;
}

/** The ready-made questions, by the name of their file in examples/questions. */
export const READY_MADE: Readonly<Record<string, Message>> = {
  'blows-to-fall': { en: 'Blows until a character falls', it: 'Quanti colpi prima di cadere' },
  pace: { en: 'How long can this pace last?', it: 'Quanto si regge questo ritmo?' },
  career: { en: 'How does this adventurer’s career end?', it: 'Come finisce questa carriera?' },
  'retirement-deaths': {
    en: 'Retirement deaths before recovery, by Luck and Trauma',
    it: 'Morti in ritiro prima della ripresa, per Fortuna e Trauma',
  },
};

/** The shape of a wound sheet is no number to vary. */
const LAID_OUT = /^wounds\.\w+\.sheet\./;

/** `examples` holds the parsed files of `READY_MADE`. */
export function labView(state: State, examples: Readonly<Record<string, Data>>, words: Wording): LabView {
  const { rules } = words;
  const books = rules.inUse(state);
  const inUse = (name: string): boolean => books.some((book) => book.name === name);
  const unused = rules.rulebooks.filter((book) => !books.includes(book));
  const foreign = unused.flatMap(({ moments = {} }) =>
    Object.values(moments).flatMap(({ fields = {} }) => Object.keys(fields)),
  );
  const steps = [...rules.steps.values()].filter(
    ({ name, book, bookkeeping }) =>
      !bookkeeping && (book ? inUse(book.name) : name !== 'settings' && name !== 'campaign'),
  );
  const samples = [...state.characters, ...sampled(examples, rules)];

  return {
    questions: Object.entries(examples).flatMap(([name, question]) => {
      const title = words.say(READY_MADE[name] ?? name);
      return needsOf(question).every(inUse) ? { name, title, question: { ...question, title } } : [];
    }),
    table: inUse('retirement'),
    characters: state.characters
      .filter((character) => !standingOf(character, state.scene, rules.rulebooks).dead)
      .map((character) => written(alone(character, state.scene, rules).characters[0] as Character, rules)),
    settings: Object.fromEntries(
      Object.entries(state.scene.settings).filter(([owner]) => owner === 'links' || inUse(owner)),
    ),
    steps: Object.fromEntries(
      steps.map(({ id, book, fields }) => [
        id,
        Object.keys(fields).filter((field) => book || !foreign.includes(field)),
      ]),
    ),
    readings: statusFields(books).map((field) => {
      const owner = samples.find(({ sheets }) => !field.book || sheets[field.book.name]);
      const sample = field.book ? owner && readField(field, owner, state.scene, rules.rulebooks) : false;
      const values = field.book && field.reading.values;
      const holds = typeof sample === 'boolean' ? 'flag' : typeof sample === 'number' ? 'number' : 'word';
      return { path: field.path, label: words.field(field.path), holds, values };
    }),
    numbers: books.flatMap((book) =>
      [...correctable(book)].flatMap(([path, { type }]) => {
        const part = fieldsOf(book.sheet)[path.split('.')[1] ?? ''];
        const sometimes = part?.type === 'group' && (part.nullable ?? part.optional);
        return type === 'number' && !LAID_OUT.test(path)
          ? { path, label: words.field(path), holds: type, sometimes }
          : [];
      }),
    ),
  };
}

/** A reading does not declare its type, so it is read off someone. A rulebook that nobody has yet needs these. */
function sampled(examples: Readonly<Record<string, Data>>, rules: Rules): readonly Character[] {
  return Object.values(examples)
    .filter((question) => needsOf(question).every((name) => rules.rulebook(name)))
    .flatMap(({ characters }) => {
      const campaign = new Campaign(rules);
      runScript(scriptOf({ characters }), campaign);
      return campaign.state.characters;
    });
}

function needsOf({ characters }: Data): string[] {
  return (characters as Data[]).flatMap(({ name: _, ...sheets }) => Object.keys(sheets));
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
