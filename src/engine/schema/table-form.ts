import type { Form } from './form.ts';

type Of<Type> = Extract<Form, { type: Type }>;

/** The form of each row of a table to roll on. It is apart from `table`, so that the pages need no zod. */
export function rowForm(table: Form): Of<'group'> {
  return ((table as Of<'group'>).fields.rows as Of<'list'>).item as Of<'group'>;
}
