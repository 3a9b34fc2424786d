import { Fragment, type ReactNode } from 'react';
import type { Data, MomentName, RulebookDeclaration } from '../../api/api.ts';
import { mapValues } from '../../engine/data.ts';
import { useRulebooksInUse } from '../client/table.ts';
import type { Editing } from './editing.ts';
import { FormFields } from './FormField.tsx';
import { filledIn, group } from './values.ts';

/** The fields that the rulebooks add to a shared step, from what is filled in for each by its name. */
export function momentFields(
  books: readonly RulebookDeclaration[],
  moment: MomentName,
  values: Readonly<Record<string, Data>>,
): Data {
  return Object.assign(
    {},
    ...books.map(({ name, moments }) => filledIn(group(moments[moment] ?? {}), values[name])),
  );
}

interface Props extends Editing<Readonly<Record<string, Data>>> {
  readonly moment: MomentName;
  /** What a rulebook takes for the fields that are left empty. */
  usual?(rulebook: RulebookDeclaration): Data | undefined;
  /** A rulebook's own drawing of its fields, if it has one. */
  drawing?(rulebook: string, editing: Editing): ReactNode;
}

/** The controls for those fields. Their value is by rulebook name. */
export function MomentFields({ moment, value, onChange, usual, drawing }: Props): ReactNode {
  return useRulebooksInUse().map((book) => {
    const { name, moments } = book;
    const fields = mapValues(moments[moment] ?? {}, (form, field) => ({
      ...form,
      default: usual?.(book)?.[field] ?? form.default,
    }));
    const editing = {
      value: value[name] ?? {},
      onChange: (own: Data) => onChange({ ...value, [name]: own }),
    };
    return (
      <Fragment key={name}>
        {drawing?.(name, editing) ?? <FormFields owner={name} fields={fields} {...editing} />}
      </Fragment>
    );
  });
}
