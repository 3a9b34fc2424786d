import { createContext, use } from 'react';
import type { Form } from '../../api/api.ts';
import type { LabField, LabView } from '../../api/odds/api.ts';
import { valueAt } from '../../engine/data.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import { type Declared, useDeclarations } from '../client/declarations.ts';
import { useTable } from '../client/table.ts';
import type { QuestionDraft } from './draft.ts';

/** What every form of the lab works on. */
export interface Editor {
  readonly lab: LabView;
  readonly draft: QuestionDraft;
  change(parts: Partial<QuestionDraft>): void;
}

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  return use(EditorContext) as Editor;
}

export function namesIn({ characters }: QuestionDraft): string[] {
  return characters.map(({ name }) => String(name));
}

/** Those of `fields` that one character has. */
export function fieldsOf(
  who: string,
  fields: readonly LabField[],
  { characters }: QuestionDraft,
): LabField[] {
  const character = characters.find(({ name }) => name === who);
  const books = ['dead', ...rulebooksOf(character)];
  return fields.filter(({ path, sometimes }) => {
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
}

export function isScalar({ form }: Settable): boolean {
  return !['list', 'group', 'map'].includes(form.type);
}

export function stepFields(name: string, lab: LabView, { step, labels, label }: Declared): Settable[] {
  const { fields = {}, owner: declarer = 'core' } = step(name) ?? {};
  return Object.entries(fields)
    .filter(([field]) => lab.steps[name]?.includes(field))
    .map(([field, form]) => {
      // A rulebook labels the fields that it adds to a shared step.
      const owner =
        [declarer, 'core', ...Object.keys(labels)].find((each) => labels[each]?.[field]) ?? declarer;
      return { name: field, owner: declarer === 'core' ? owner : declarer, label: label(owner, field), form };
    });
}

/** The settings of the rulebooks in use, and the links between them, by `OWNER.NAME`. */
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
      })),
  );
}
