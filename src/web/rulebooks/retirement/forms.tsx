import type { ReactNode } from 'react';
import type { Step } from '../../../server/api.ts';
import type { StepFieldsProps, StepForm } from '../../acting/acting.ts';
import { useText } from '../../client/text.ts';
import { FormFields } from '../../forms/FormField.tsx';
import { asList, asNumber, without } from '../../forms/values.ts';
import { DieOdds } from '../../odds/index.tsx';
import { Choice, ProseField } from '../../ui/fields.tsx';
import { TEXT } from './messages.ts';
import { readingsOf } from './readings.ts';

const FATES = ['Saved', 'Body', 'Dead'] as const;

function GoesDownFields({ step, value, onChange }: StepFieldsProps): ReactNode {
  const say = useText();
  const options = FATES.map((fate) => ({
    value: fate as unknown,
    label: (
      <>
        <b>{say(TEXT[`fate${fate}`])}</b> <span className="soft small">{say(TEXT[`fate${fate}Means`])}</span>
      </>
    ),
  }));
  const unasked = value.fate === 'Saved' ? ['saved'] : value.saved ? [] : ['scar'];
  return (
    <>
      <Choice
        required
        label={say(TEXT.fate)}
        hideLabel
        className="fates"
        options={options}
        value={value.fate}
        onChange={(fate) => onChange({ ...value, fate })}
      />
      {(value.fate === 'Saved' || value.fate === 'Body') && (
        <FormFields
          owner="retirement"
          fields={without(step.fields, ...unasked)}
          value={value}
          onChange={onChange}
        />
      )}
    </>
  );
}

/** One prompt for the three things that can follow a fall. It stands in for the bare `recover-body` form. */
export const goesDown: StepForm = {
  icon: 'drop',
  title: TEXT.goesDown,
  help: TEXT.goesDownHelp,
  onCard: () => true,
  Fields: GoesDownFields,
  steps(step, { value: { fate } }): Step[] | null {
    const { who, scar, saved } = step;
    if (fate === 'Saved') return [{ do: 'saved', who, scar }];
    if (fate === 'Dead') return [{ do: 'kill', who }];
    return fate === 'Body' ? [{ ...step, scar: saved ? scar : undefined }] : null;
  },
};

function RetireFields({ step, characters: [character], value, onChange }: StepFieldsProps): ReactNode {
  const say = useText();
  return (
    <>
      <FormFields
        owner="retirement"
        fields={without(step.fields, 'complications')}
        value={value}
        onChange={onChange}
      />
      {character && <DieOdds character={character} die={asNumber(value.die)} />}
      <ProseField
        rows={3}
        label={say(TEXT.complicationsHint)}
        value={asList(value.complications).join('\n')}
        onChange={(lines) => onChange({ ...value, complications: lines.split('\n') })}
      />
    </>
  );
}

export const retire: StepForm = {
  icon: 'house',
  alone: true,
  Fields: RetireFields,
  onCard: ({ sheets: { retirement } }) =>
    retirement !== undefined && readingsOf(retirement).status === 'retiring',
};
