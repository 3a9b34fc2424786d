import type { ReactNode } from 'react';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { FormField, Rows } from '../forms/FormField.tsx';
import { NumberField, SelectField, TextField } from '../ui/fields.tsx';
import { Characters } from './Characters.tsx';
import { Conditions, SubjectFields } from './Conditions.tsx';
import type { QuestionDraft } from './draft.ts';
import { fieldsOf, isScalar, namesIn, useEditor, useSettings } from './editor.ts';
import { FORM } from './messages.ts';
import { Steps } from './Steps.tsx';
import { Vary } from './Vary.tsx';

/** The forms of a question, in the order that it is played. */
export function Builder(): ReactNode {
  const say = useText();
  const { lab, draft, change } = useEditor();
  const [who] = namesIn(draft);
  const repeats = draft.round.length > 0;
  return (
    <div className="lab-builder">
      <TextField label={say(FORM.title)} value={draft.title} onChange={(title) => change({ title })} />
      <Characters />
      {who !== undefined && (
        <>
          <Steps part="steps" />
          <div className="stack">
            <Steps part="round" />
            {repeats && (
              <>
                <Conditions
                  label={say(FORM.until)}
                  conditions={draft.until}
                  onChange={(until) => change({ until })}
                />
                <NumberField
                  label={say(FORM.rounds)}
                  min={0}
                  value={draft.rounds}
                  onChange={(rounds) => change({ rounds })}
                />
              </>
            )}
          </div>
          <Rows
            label={say(FORM.ask)}
            items={draft.ask}
            blank={{ who, field: 'dead' }}
            onChange={(ask) => change({ ask })}
          >
            {(subject, item, set) => (
              <div className="phrase">
                <SubjectFields item={item} fields={lab.readings} subject={subject} onChange={set} />
              </div>
            )}
          </Rows>
          <Vary />
          <details open={draft.settings.length + draft.start.length + draft.count.length > 0 || undefined}>
            <summary className="label">{say(FORM.more)}</summary>
            <div className="stack">
              <Settings />
              <Weights who={who} />
              {repeats && (
                <Conditions
                  label={say(FORM.count)}
                  conditions={draft.count}
                  onChange={(count) => change({ count })}
                />
              )}
            </div>
          </details>
        </>
      )}
    </div>
  );
}

function Settings(): ReactNode {
  const say = useText();
  const { table } = useTable();
  const { draft, change } = useEditor();
  const settings = useSettings().filter(isScalar);
  const asNow = (setting: string): QuestionDraft['settings'][number] => {
    const [owner = '', name = ''] = setting.split('.');
    return { setting, value: table.settings[owner]?.[name] };
  };
  if (!settings[0]) return null;
  return (
    <Rows
      label={say(FORM.settings)}
      items={draft.settings}
      blank={asNow(settings[0].name)}
      onChange={(next) => change({ settings: next })}
    >
      {({ setting, value }, item, set) => {
        const { owner = '', form } = settings.find(({ name }) => name === setting) ?? {};
        return (
          <div className="stack tight">
            <SelectField
              hideLabel
              label={say(FORM.what, { item })}
              options={settings.map(({ name, label }) => ({ value: name, label }))}
              value={setting}
              onChange={(next) => set(asNow(next))}
            />
            {form && (
              <FormField
                hideLabel
                owner={owner}
                label={form.type === 'flag' ? say(FORM.on) : say(FORM.value, { item })}
                form={form}
                value={value}
                onChange={(next) => set({ setting, value: next })}
              />
            )}
          </div>
        );
      }}
    </Rows>
  );
}

function Weights({ who }: { who: string }): ReactNode {
  const say = useText();
  const { lab, draft, change } = useEditor();
  const [first] = fieldsOf(who, lab.numbers, draft);
  return (
    <Rows
      label={say(FORM.start)}
      items={draft.start}
      blank={{ who, field: first?.path ?? '', values: '3d6' }}
      onChange={(start) => change({ start })}
    >
      {(start, item, set) => (
        <div className="phrase">
          <SubjectFields
            item={item}
            fields={lab.numbers}
            subject={start}
            onChange={(subject) => set({ ...start, ...subject })}
          />
          <TextField
            hideLabel
            label={say(FORM.values, { item })}
            placeholder={say(FORM.weightsHint)}
            value={start.values}
            onChange={(values) => set({ ...start, values })}
          />
        </div>
      )}
    </Rows>
  );
}
