import type { ReactNode } from 'react';
import type { Form } from '../../../api/api.ts';
import type { Editing } from '../../../web/forms/editing.ts';
import { FormFields } from '../../../web/forms/FormField.tsx';

/** Its four numbers fit in sight, so none is folded away. */
export function Setup({ form, ...shared }: Editing & { owner: string; form: Form }): ReactNode {
  return form.type === 'group' && <FormFields {...shared} fields={form.fields} />;
}
