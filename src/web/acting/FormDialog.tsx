import type { ReactNode } from 'react';
import type { FormState } from '../client/form.ts';
import { Dialog } from '../ui/Dialog.tsx';

interface Props {
  readonly form: FormState;
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** A form's dialog. Closing it discards the draft, and it makes way while its step waits for dice. */
export function FormDialog({ form, ...dialog }: Props): ReactNode {
  return !form.rolling && <Dialog {...dialog} unsaved={form.edited} onClose={form.discard} />;
}
