import type { ReactNode } from 'react';
import type { Data, Form } from '../../api/api.ts';
import { same } from '../../engine/data.ts';
import { FormNotice } from '../acting/FormNotice.tsx';
import { useDeclarations } from '../client/declarations.ts';
import { useForm } from '../client/form.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { FormField } from '../forms/FormField.tsx';
import { asData, asList, filledIn, without } from '../forms/values.ts';
import { viewsOf } from '../rulebooks/views.ts';
import { Button } from '../ui/Button.tsx';
import { Submittable } from '../ui/fields.tsx';
import { ConfirmStandIn } from './ConfirmStandIn.tsx';
import { ListEditor } from './ListEditor.tsx';
import { merged, mergedTable } from './merge.ts';
import { TEXT } from './messages.ts';
import { TableEditor } from './TableEditor.tsx';

interface Edit {
  readonly value?: unknown;
  /** The GM has asked for the default. */
  readonly reset?: true;
}

/** One setting, saved by itself as one step. */
export function Setting({ owner, name, form }: { owner: string; name: string; form: Form }): ReactNode {
  const say = useText();
  const { table } = useTable();
  const declared = useDeclarations();
  const label = declared.label(owner, name);
  const settings = table.settings[owner] ?? {};
  const draft = useForm<Edit>(`setting.${owner}.${name}`, { value: settings[name] });
  const Editor = viewsOf(declared.rulebook(owner))?.settings?.[name];
  const help = declared.rulebook(owner)?.screens.settingHelp?.[name];
  const entries = form.type === 'list' && form.item.type === 'group' ? form.item.fields : undefined;

  const editing = {
    value: draft.value.value,
    onChange: (value: unknown): void =>
      // By way of JSON, since a field that is cleared stays behind as undefined.
      same(JSON.parse(JSON.stringify([value])), [settings[name]]) ? draft.discard() : draft.set({ value }),
  };
  const reset = { do: 'settings', reset: [`${owner}.${name}`] };
  const restore = (): void => {
    draft.set({ ...draft.value, reset: true });
    draft.confirm([reset]);
  };
  const save = (edited = editing.value): void => {
    const value = filledIn(form, edited);
    // An emptied field shows its default, so that is what saving it means.
    draft.confirm([
      value === undefined || draft.value.reset ? reset : { do: 'settings', [owner]: { [name]: value } },
    ]);
  };
  const both =
    draft.conflict?.kind === 'changed' &&
    !draft.value.reset &&
    (form.table ? mergedTable : merged)(draft.opened.value, editing.value, settings[name]);
  const keepBoth = (value: unknown): void => {
    draft.open({ value: settings[name] });
    draft.set({ value });
    save(value);
  };
  const unsaved = draft.isOpen && (!draft.busy || !same(editing.value, draft.opened.value));
  const wide = Editor || form.type === 'list' || form.type === 'group' || form.type === 'map';

  return (
    <Submittable
      className={wide ? 'setting wide stack' : 'setting row'}
      aria-label={label}
      onSubmit={() => draft.isOpen && save()}
    >
      {form.type !== 'flag' && <h3>{label}</h3>}
      {help && <p className="aside">{say(help)}</p>}
      {Editor ? (
        <Editor {...editing} />
      ) : form.table ? (
        <TableEditor owner={owner} label={label} form={form} {...editing} />
      ) : entries ? (
        <ListEditor owner={owner} label={label} fields={entries} {...editing} />
      ) : (
        <FormField owner={owner} label={label} hideLabel form={form} {...editing} />
      )}
      <div className="row">
        {unsaved ? (
          <>
            <Button type="submit" look="primary" label={say(TEXT.saveThis, { name: label })}>
              {say(TEXT.save)}
            </Button>
            <Button look="quiet" icon="close" label={say(TEXT.discard)} onClick={draft.discard} />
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
          !entries?.standIn && (
            <ConfirmStandIn
              name={label}
              onConfirm={() => save(form.table ? unmarked(editing.value) : undefined)}
            />
          )
        )}
      </div>
      <FormNotice form={draft}>
        {both && (
          <Button look="primary" onClick={() => keepBoth(both.value)}>
            {say(TEXT.keepBoth)}
          </Button>
        )}
      </FormNotice>
    </Submittable>
  );
}

/** A table whose every row the GM's book agrees with. */
function unmarked(table: unknown): Data {
  const { dice, rows } = asData(table);
  return { dice, rows: asList<Data>(rows).map((row) => without(row, 'standIn')) };
}
