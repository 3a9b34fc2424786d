import type { ReactNode } from 'react';
import type { SavedQuestion } from '../../api/questions/api.ts';
import { tidy } from '../../language/loose.ts';
import { ConfirmFoot, FormDialog } from '../acting/FormDialog.tsx';
import { useForm } from '../client/form.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Checkbox, Submittable, TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/marks.tsx';
import { alike, SAVED } from './edits.ts';
import { TEXT } from './messages.ts';
import { moveQuestion } from './move.ts';
import { LONGEST_NAME, namesake, useSaved } from './saved.ts';
import { titleIn } from './starts.ts';
import type { Work } from './work.ts';

interface Saving {
  readonly name: string;
  readonly question: SavedQuestion;
  /** The text that the GM has agreed to replace. */
  readonly over?: string;
}

export function SaveQuestion({ work }: { work: Work }): ReactNode {
  const say = useText();
  const { id } = useTable();
  const saved = useSaved();
  const { start, now, base, edited } = work;

  const onDone = (): void =>
    moveQuestion(id, { from: start, name: existing ?? name, saved: question, replaces: over !== undefined });
  const form = useForm<Saving>(`save-question.${start}`, { name: '', question: now }, { onDone });
  const { question, over } = form.value;
  const name = tidy(form.value.name);
  const existing = namesake(name, saved);
  const theirs = existing === undefined ? undefined : saved[existing];
  const own = start === SAVED + existing;
  const erases = theirs && !alike(theirs, question) && !(own && alike(theirs, base));

  const wasSaved = start.startsWith(SAVED) ? start.slice(SAVED.length) : undefined;
  const settled = !edited && wasSaved !== undefined && Object.hasOwn(saved, wasSaved);
  const open = (): void =>
    form.open({ name: wasSaved ?? titleIn(now.text).slice(0, LONGEST_NAME), question: now });
  return (
    <>
      <Button
        look={settled ? undefined : 'primary'}
        icon="chest"
        label={say(TEXT.saveInCampaign)}
        onClick={open}
      >
        {say(TEXT.save)}
      </Button>
      {form.isOpen && (
        <FormDialog form={form} title={say(TEXT.saveInCampaign)}>
          <Submittable onSubmit={() => form.confirm([{ do: 'core.save-question', name, ...question }])}>
            <TextField
              required
              label={say(TEXT.name)}
              maxLength={LONGEST_NAME}
              value={form.value.name}
              onChange={(name) => form.set({ name, question })}
            />
            {erases && (
              <Notice alert>
                <div className="stack tight">
                  <p className="breakable">
                    {say(own ? TEXT.changedSince : TEXT.nameTaken, { name: existing ?? '' })}
                  </p>
                  <Checkbox
                    label={say(TEXT.replace)}
                    value={over === theirs.text}
                    onChange={(agreed) => form.set({ ...form.value, over: agreed ? theirs.text : undefined })}
                  />
                </div>
              </Notice>
            )}
            <p className="soft small">{say(TEXT.savingMeans)}</p>
            <ConfirmFoot form={form} disabled={erases && over !== theirs.text} />
          </Submittable>
        </FormDialog>
      )}
    </>
  );
}
