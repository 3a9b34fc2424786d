import type { Form } from '../../api/api.ts';
import type { LabView } from '../../api/odds/api.ts';
import { type Declared, useDeclarations } from '../client/declarations.ts';
import { useTable } from '../client/table.ts';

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
