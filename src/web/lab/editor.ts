import { createContext, use } from 'react';
import type { Form } from '../../api/api.ts';
import type { LabField, LabView } from '../../api/odds/api.ts';
import { valueAt } from '../../engine/data.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import { type Declared, useDeclarations } from '../client/declarations.ts';
import { useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import type { RowsProps } from '../forms/FormField.tsx';
import { asList } from '../forms/values.ts';
import type { QuestionDraft, WrittenCondition } from './draft.ts';
import { PARTS } from './messages.ts';

/** What every form of the lab works on. */
interface Editor {
  readonly lab: LabView;
  readonly draft: QuestionDraft;
  change(parts: Partial<QuestionDraft>): void;
}

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  return use(EditorContext) as Editor;
}

type Listed = 'settings' | 'start' | 'until' | 'count' | 'ask' | 'vary';
export type List<Item> = Pick<RowsProps<Item>, 'label' | 'items' | 'onChange'>;

/** One of the question's lists, as `Rows` takes it. */
export function useList<Part extends Listed>(part: Part): List<QuestionDraft[Part][number]> {
  const { draft, change } = useEditor();
  return {
    label: useText()(PARTS[part]),
    items: draft[part],
    onChange: (items) => change({ [part]: items }),
  };
}

export function namesIn({ characters }: QuestionDraft): string[] {
  return characters.map(({ name }) => String(name));
}

/** A reading, with its heading if it is a condition or a counter, which anyone can have. */
export type Readable = LabField & { readonly heading?: string };

/** What can be asked and tested: the rulebooks' readings, and what the campaign or the question has named. */
export function useReadings(): Readable[] {
  const { lab, draft } = useEditor();
  const { step, label } = useDeclarations();
  const { namesUsed } = useTable().table;
  const steps = [...draft.steps, ...draft.round];
  const tests = steps.flatMap((each) => asList<WrittenCondition>(each.if));
  const paths = [...draft.ask, ...draft.until, ...draft.count, ...tests].map(({ field }) => String(field));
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
  return [
    ...lab.readings,
    ...named('conditions', 'core.condition', 'flag'),
    ...named('counters', 'core.counter', 'number'),
  ];
}

/** Those of `fields` that one character has. */
export function fieldsOf(who: string, fields: readonly Readable[], draft: QuestionDraft): Readable[] {
  const character = draft.characters.find(({ name }) => name === who);
  const books = ['dead', ...rulebooksOf(character)];
  return fields.filter(({ path, sometimes, heading }) => {
    if (heading) return true;
    const parts = path.split('.');
    return sometimes ? valueAt(character?.sheets, parts) !== undefined : books.includes(parts[0] ?? '');
  });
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

export function isScalar({ form }: Settable): boolean {
  return !['list', 'group', 'map'].includes(form.type);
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

/** The single values that the rulebooks in use and the links between them can set, by `OWNER.NAME`. */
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
      }))
      .filter(isScalar),
  );
}
