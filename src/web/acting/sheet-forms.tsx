import type { ReactNode } from 'react';
import type { CharacterView, Data, Form, TableView } from '../../api/api.ts';
import { useText } from '../client/text.ts';
import { type Editing, useFields } from '../forms/editing.ts';
import { FormFields } from '../forms/FormField.tsx';
import { asData, without } from '../forms/values.ts';
import { viewsOf } from '../rulebooks/views.ts';
import { Choice, Optional } from '../ui/fields.tsx';
import type { StepFieldsProps, StepForm } from './acting.ts';
import { TEXT } from './messages.ts';

const MOST_OPTIONAL_SHOWN = 3;

const lacking = (character: CharacterView | undefined, { rulebooks }: TableView): string[] =>
  rulebooks.filter((name) => !character?.sheets[name]);
export const blankSheets = (names: readonly string[]): Data =>
  Object.fromEntries(names.map((name) => [name, {}]));

/** A sheet's own fields. Where many can be left as they are, those fold away. */
function DeclaredSetup({ form, ...shared }: Editing & { owner: string; form: Form }): ReactNode {
  const say = useText();
  const fields = form.type === 'group' ? form.fields : {};
  const optional = Object.keys(fields).filter((name) => fields[name]?.optional);
  if (optional.length <= MOST_OPTIONAL_SHOWN) return <FormFields {...shared} fields={fields} />;
  const needed = without(fields, ...optional);
  return (
    <>
      <FormFields {...shared} fields={needed} />
      <details>
        <summary>{say(TEXT.optional)}</summary>
        <FormFields {...shared} fields={without(fields, ...Object.keys(needed))} />
      </details>
    </>
  );
}

/** The sheets to start, for the rulebooks in use that the character does not have yet. */
export function NewSheets({ characters, table, declared, value, onChange }: StepFieldsProps): ReactNode {
  const say = useText();
  // A campaign that has chosen no rulebook yet may take any.
  const books = declared.rulebooks.filter(
    ({ name }) => table.rulebooks.length === 0 || lacking(characters[0], table).includes(name),
  );
  return books.map((book) => {
    const { name, title, setup } = book;
    const label = say(TEXT.sheetOf, { rulebook: title });
    const set = (sheet: unknown): void => onChange({ ...value, [name]: sheet });
    const Setup = viewsOf(book)?.Setup ?? DeclaredSetup;
    return (
      <Optional key={name} strong label={label} value={value[name]} onChange={set}>
        <Setup owner={name} form={setup} value={asData(value[name])} onChange={set} />
      </Optional>
    );
  });
}

function RemoveSheetFields({ characters, declared, ...editing }: StepFieldsProps): ReactNode {
  const field = useFields('core', editing);
  const options = declared.rulebooks
    .filter(({ name }) => characters[0]?.sheets[name])
    .map(({ name, title }) => ({ value: name, label: title }));
  return <Choice required options={options} {...field('sheet')} />;
}

export const addSheetForm: StepForm = {
  alone: true,
  Fields: NewSheets,
  worthOffering: (character, table) => lacking(character, table).length > 0,
  initial: ({ characters, table }) => blankSheets(lacking(characters[0], table)),
};

export const removeSheetForm: StepForm = {
  alone: true,
  Fields: RemoveSheetFields,
  worthOffering: ({ sheets }) => Object.keys(sheets).length > 0,
};
