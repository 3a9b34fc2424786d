import type { ReactNode } from 'react';
import { useText } from '../client/text.ts';
import { FormField, Rows } from '../forms/FormField.tsx';
import { without } from '../forms/values.ts';
import { NumberField, SelectField, TextField } from '../ui/fields.tsx';
import { Characters } from './Characters.tsx';
import { Conditions, SubjectFields } from './Conditions.tsx';
import type { WrittenStart } from './draft.ts';
import { fieldsOf, namesIn, type Settable, useEditor, useList, useReadings, useSettings } from './editor.ts';
import { FORM, PARTS } from './messages.ts';
import { Steps } from './Steps.tsx';
import { TypedField } from './TypedField.tsx';
import { typedWeights, weightsIn } from './typed-values.ts';
import { Vary } from './Vary.tsx';

/** The forms of a question, in the order that it is played. */
export function Builder(): ReactNode {
  const say = useText();
  const { draft, change } = useEditor();
  const readings = useReadings();
  const [who] = namesIn(draft);
  const [until, count, ask] = [useList('until'), useList('count'), useList('ask')];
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
                <Conditions {...until} />
                <NumberField
                  label={say(PARTS.rounds)}
                  min={0}
                  value={draft.rounds}
                  onChange={(rounds) => change({ rounds })}
                />
              </>
            )}
          </div>
          <Rows {...ask} blank={{ who, field: 'dead' }}>
            {(subject, item, set) => (
              <SubjectFields item={item} fields={readings} subject={subject} onChange={set} />
            )}
          </Rows>
          <Vary />
          <details open={draft.settings.length + draft.start.length + draft.count.length > 0 || undefined}>
            <summary className="label">{say(FORM.more)}</summary>
            <div className="stack">
              <Settings />
              <Weights who={who} />
              {repeats && <Conditions {...count} />}
            </div>
          </details>
        </>
      )}
    </div>
  );
}

function Settings(): ReactNode {
  const say = useText();
  const list = useList('settings');
  const settings = useSettings();
  const named = (setting: string): Settable | undefined => settings.find(({ name }) => name === setting);
  if (!settings[0]) return null;
  return (
    <Rows {...list} blank={{ setting: settings[0].name, value: settings[0].now }}>
      {({ setting, value }, item, set) => {
        const { owner = '', form } = named(setting) ?? {};
        return (
          <div className="stack tight">
            <SelectField
              hideLabel
              label={say(FORM.what, { item })}
              options={settings.map(({ name, label }) => ({ value: name, label }))}
              value={setting}
              onChange={(next) => set({ setting: next, value: named(next)?.now })}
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
  const { lab, draft } = useEditor();
  const [first] = fieldsOf(who, lab.numbers, draft);
  return (
    <Rows {...useList('start')} blank={{ who, field: first?.path ?? '', dice: '3d6' }}>
      {(start, item, set) => (
        <SubjectFields item={item} fields={lab.numbers} subject={start} onChange={set}>
          <TypedField
            label={say(FORM.values, { item })}
            placeholder={say(FORM.weightsHint)}
            value={without(start, 'who', 'field') as WrittenStart}
            read={weightsIn}
            write={typedWeights}
            onChange={(weights) => set({ who: start.who, field: start.field, ...weights })}
          />
        </SubjectFields>
      )}
    </Rows>
  );
}
