import type { ReactNode } from 'react';
import { ConfirmFoot, FormDialog } from '../acting/FormDialog.tsx';
import { newDraft } from '../client/draft.ts';
import { formKey, useForm } from '../client/form.ts';
import { write } from '../client/stored.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Submittable, TextField } from '../ui/fields.tsx';
import { SAVED } from './edits.ts';
import { TEXT } from './messages.ts';
import { moveQuestion } from './move.ts';
import { LONGEST_NAME } from './saved.ts';

const FORM = 'rename-question';

export function Rename({ name }: { name: string }): ReactNode {
  const say = useText();
  const { id, table } = useTable();
  const open = (): void =>
    write(sessionStorage, formKey(id, FORM), newDraft({ question: name, name }, table));
  return (
    <Button look="quiet" icon="quill" label={say(TEXT.rename, { name })} onClick={open}>
      {say(TEXT.renameIt)}
    </Button>
  );
}

/** It is the screen's and not the question's, whose old name may be gone before a lost answer is found. */
export function RenameDialog(): ReactNode {
  const say = useText();
  const { id } = useTable();
  const onDone = (): void => moveQuestion(id, { from: SAVED + question, name });
  const form = useForm(FORM, { question: '', name: '' }, { onDone });
  const { question, name } = form.value;
  if (!form.isOpen) return null;
  return (
    <FormDialog form={form} title={say(TEXT.rename, { name: question })}>
      <Submittable onSubmit={() => form.confirm([{ do: 'core.rename-question', question, name }])}>
        <TextField
          required
          label={say(TEXT.name)}
          maxLength={LONGEST_NAME}
          value={name}
          onChange={(name) => form.set({ question, name })}
        />
        <ConfirmFoot form={form} />
      </Submittable>
    </FormDialog>
  );
}
