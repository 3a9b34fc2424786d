import type { ReactNode } from 'react';
import type { Data, Form } from '../../server/api.ts';
import { useAttempt } from '../client/attempt.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useDraft, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { FormField } from '../forms/FormField.tsx';
import { asData, filledIn } from '../forms/values.ts';
import { RULEBOOK_VIEWS } from '../rulebooks/index.ts';
import { Button } from '../ui/Button.tsx';
import { Submittable } from '../ui/fields.tsx';
import { Refused } from '../ui/marks.tsx';
import { ListEditor } from './ListEditor.tsx';
import { TEXT } from './messages.ts';
import { Provenance } from './Provenance.tsx';

/** One setting, saved by itself as one step. */
export function Setting({ owner, name, form }: { owner: string; name: string; form: Form }): ReactNode {
  const say = useText();
  const attempt = useAttempt();
  const { table, submit } = useTable();
  const label = useDeclarations().label(owner, name);
  const [draft, setDraft] = useDraft<{ value?: unknown } | undefined>(`setting.${owner}.${name}`, undefined);
  const settings = table.settings[owner] ?? {};
  const { Editor, help } = RULEBOOK_VIEWS.get(owner)?.settings?.[name] ?? {};
  const entries = form.type === 'list' && form.item.type === 'group' ? form.item.fields : undefined;

  const editing = {
    value: draft ? draft.value : settings[name],
    onChange(value: unknown): void {
      attempt.clear();
      setDraft(JSON.stringify(value) === JSON.stringify(settings[name]) ? undefined : { value });
    },
  };
  const take = (fields: Data): void =>
    attempt.run(async () => {
      await submit([{ do: 'settings', ...fields }]);
      setDraft(undefined);
    });
  const restore = (): void => take({ reset: [`${owner}.${name}`] });
  const save = (): void => {
    const value = filledIn(form, editing.value);
    // An emptied field shows its default, so that is what saving it means.
    if (value === undefined) restore();
    else take({ [owner]: { [name]: value } });
  };
  const wide = Editor || form.type === 'list' || form.type === 'group' || form.type === 'map';

  return (
    <Submittable
      className={wide ? 'setting wide' : 'setting'}
      aria-label={label}
      onSubmit={() => draft && save()}
    >
      {form.type !== 'flag' && <h3>{label}</h3>}
      {help && <p className="aside">{say(help)}</p>}
      {Editor ? (
        <Editor {...editing} />
      ) : entries ? (
        <ListEditor owner={owner} label={label} fields={entries} {...editing} />
      ) : (
        <FormField owner={owner} label={label} hideLabel form={form} {...editing} />
      )}
      <div className="row setting-actions">
        {draft ? (
          <>
            <Button type="submit" look="primary" label={say(TEXT.saveThis, { name: label })}>
              {say(TEXT.save)}
            </Button>
            <Button
              look="quiet"
              icon="close"
              label={say(TEXT.discard)}
              onClick={() => editing.onChange(settings[name])}
            />
          </>
        ) : table.changedSettings[owner]?.includes(name) ? (
          <Button
            look="quiet"
            icon="undo"
            className="small restore"
            label={say(TEXT.restoreThis, { name: label })}
            onClick={restore}
          >
            {say(TEXT.restore)}
          </Button>
        ) : (
          asData(settings.standIns)[name] === true &&
          !entries?.standIn && <Provenance name={label} onConfirm={save} />
        )}
      </div>
      <Refused problem={attempt.problem} />
    </Submittable>
  );
}
