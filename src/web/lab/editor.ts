import { createContext, use } from 'react';
import type { Data, Form } from '../../api/api.ts';
import type { LabField, LabView } from '../../api/odds/api.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import { type Declared, useDeclarations } from '../client/declarations.ts';
import { useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { asData, asList } from '../forms/values.ts';
import { type Cast, castOf, type Member } from './cast.ts';
import type { QuestionDraft, WrittenCondition } from './draft.ts';
import type { PlacedFault } from './faults.ts';
import { FORM } from './messages.ts';
import { ROUNDS, WINNER } from './phrase.ts';

/** What every form of the lab works on. */
interface Editor {
  readonly lab: LabView;
  readonly draft: QuestionDraft;
  readonly fault?: PlacedFault;
  change(parts: Partial<QuestionDraft>): void;
  /** A change that nobody made, and that Ctrl+Z passes over. */
  followCampaign(parts: Partial<QuestionDraft>): void;
}

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor & { readonly cast: Cast } {
  const editor = use(EditorContext) as Editor;
  return { ...editor, cast: castOf(editor.draft) };
}

/** A reading, with its heading in a list. Anyone has one that is of no `rulebook`. */
export type Readable = LabField & { readonly heading: string; readonly rulebook?: string };

/** What can be asked and tested: the rulebooks' readings, what the campaign or the question has named, and the run's. */
export function useReadings(): Readable[] {
  const say = useText();
  const { lab, draft, cast } = useEditor();
  const { step, label, rulebook } = useDeclarations();
  const { namesUsed } = useTable().table;
  const steps = [...draft.steps, ...draft.round].flatMap((each): Data[] => [each, asData(each.step)]);
  const tests = steps.flatMap((each) => asList<WrittenCondition>(each.if));
  const paths = [...draft.ask, ...draft.until, ...draft.count, ...tests].map(({ field, not }) =>
    String(field ?? asData(not).field),
  );
  const named = (list: keyof LabView['tracked'], id: string, holds: LabField['holds']): Readable[] => {
    const prefix = `${lab.tracked[list]}.`;
    const names = [
      ...namesUsed[list],
      ...steps.flatMap((each) => (step(String(each.do))?.name === id && each.name ? String(each.name) : [])),
      ...paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length)),
    ];
    // Of two spellings, the one that the question asks must stay among the options.
    const spellings = new Map(names.map((name) => [name.toLowerCase(), name]));
    const heading = label('core', list);
    return [...spellings.values()].map((name) => ({
      path: prefix + name,
      label: capitalised(name),
      holds,
      heading,
    }));
  };
  const heading = say(FORM.wholeRun);
  return [
    { path: WINNER, label: label('core', WINNER), holds: 'word', values: cast.sides, heading },
    { path: ROUNDS, label: say(FORM.howManyRounds), holds: 'number', heading },
    ...lab.readings.map((reading) => {
      const book = reading.path.includes('.') ? rulebook(ownerOf(reading.path)) : undefined;
      return { ...reading, heading: book?.title ?? say(FORM.common), rulebook: book?.name };
    }),
    ...named('conditions', 'core.condition', 'flag'),
    ...named('counters', 'core.counter', 'number'),
  ];
}

export function ownerOf(path: string): string {
  return path.split('.')[0] ?? '';
}

/** Whether each of them has a sheet for a rulebook. */
export function allHave(members: readonly Member[], rulebook: string | undefined): boolean {
  return !rulebook || members.every(({ character }) => rulebooksOf(character).includes(rulebook));
}

/** A field that a form can set, with the rulebook whose labels it uses. */
export interface Settable {
  readonly name: string;
  readonly owner: string;
  readonly label: string;
  readonly form: Form;
  /** A setting's value in the campaign. */
  readonly now?: unknown;
}

export function stepFields(name: string, lab: LabView, { step, labels, label }: Declared): Settable[] {
  const { name: id = name, fields = {}, owner: declarer = 'core' } = step(name) ?? {};
  return Object.entries(fields)
    .filter(([field]) => lab.steps[id]?.includes(field))
    .map(([field, form]) => {
      // A rulebook labels the fields that it adds to a shared step.
      const owner =
        [declarer, 'core', ...Object.keys(labels)].find((each) => labels[each]?.[field]) ?? declarer;
      return {
        name: field,
        owner: declarer === 'core' ? owner : declarer,
        label: label(owner, form.labelledAs ?? field),
        form,
      };
    });
}

/** What the rulebooks in use and the links between them can set, by `OWNER.NAME`. */
export function useSettings(): Settable[] {
  const { settings, label, rulebook } = useDeclarations();
  const { table } = useTable();
  return [...table.rulebooks, 'links'].flatMap((owner) =>
    Object.entries(settings[owner] ?? {})
      .filter(([name]) => owner !== 'links' || table.links.some((link) => link.name === name))
      .map(([name, form]) => ({
        name: `${owner}.${name}`,
        owner,
        label: [rulebook(owner)?.title, label(owner, name)].filter(Boolean).join(': '),
        form,
        now: table.settings[owner]?.[name],
      })),
  );
}
