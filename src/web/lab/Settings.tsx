import type { ReactNode } from 'react';
import { useText } from '../client/text.ts';
import { FormField } from '../forms/FormField.tsx';
import { SelectField } from '../ui/fields.tsx';
import { PartRows } from './Fault.tsx';
import { FORM } from './messages.ts';
import { type Settable, useSettings } from './settable.ts';
import { useSummary } from './summary.ts';
import { isScalar } from './variables.ts';

/** The settings in which a question differs from the campaign. */
export function Settings(): ReactNode {
  const say = useText();
  const summary = useSummary();
  const settings = useSettings();
  const single = settings.filter(({ form }) => isScalar(form));
  const named = (setting: string): Settable | undefined => settings.find(({ name }) => name === setting);
  if (!single[0]) return null;
  return (
    <PartRows part="settings" blank={{ setting: single[0].name, value: single[0].now }}>
      {({ setting, value }, item, set) => {
        const { owner = '', form } = named(setting) ?? {};
        const offered = settings.filter((each) => single.includes(each) || each.name === setting);
        return (
          <>
            <SelectField
              hideLabel
              label={say(FORM.what, { item })}
              options={offered.map(({ name, label }) => ({ value: name, label }))}
              value={setting}
              onChange={(next) => set({ setting: next, value: named(next)?.now })}
            />
            {form && isScalar(form) ? (
              <FormField
                hideLabel
                owner={owner}
                label={form.type === 'flag' ? say(FORM.on) : say(FORM.value, { item })}
                form={form}
                value={value}
                onChange={(next) => set({ setting, value: next })}
              />
            ) : (
              <p className="soft small two-lines">{summary.value(value)}</p>
            )}
          </>
        );
      }}
    </PartRows>
  );
}
