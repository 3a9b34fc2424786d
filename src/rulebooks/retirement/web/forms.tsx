import type { ReactNode } from 'react';
import type { Step } from '../../../api/api.ts';
import type { StepFieldsProps, StepForm } from '../../../web/acting/acting.ts';
import { useText } from '../../../web/client/text.ts';
import { FormFields } from '../../../web/forms/FormField.tsx';
import { asList, without } from '../../../web/forms/values.ts';
import { FormForecasts } from '../../../web/odds/declared.tsx';
import { Choice, ProseField } from '../../../web/ui/fields.tsx';
import { TEXT } from './messages.ts';

const FATES = ['Saved', 'Body', 'Dead'] as const;

function BodyFields({ step, value, onChange }: StepFieldsProps): ReactNode {
  const unasked = value.fate === 'Saved' ? ['saved'] : value.saved ? [] : ['scar'];
  return (
    <FormFields
      owner="retirement"
      fields={without(step.fields, ...unasked)}
      value={value}
      onChange={onChange}
    />
  );
}

function GoesDownFields(props: StepFieldsProps): ReactNode {
  const say = useText();
  const { value, onChange } = props;
  const options = FATES.map((fate) => ({
    value: fate as unknown,
    label: (
      <>
        <b>{say(TEXT[`fate${fate}`])}</b> <span className="soft small">{say(TEXT[`fate${fate}Means`])}</span>
      </>
    ),
  }));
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
      {(value.fate === 'Saved' || value.fate === 'Body') && <BodyFields {...props} />}
    </>
  );
}

const bodySteps = (step: Step): Step[] => [{ ...step, scar: step.saved ? step.scar : undefined }];

/** All that is left for someone who has been killed. */
const recoverBody: StepForm = {
  Fields: BodyFields,
  steps: bodySteps,
};

/** One prompt for the three things that can follow a fall. It stands in for the bare `recover-body` form. */
export const goesDown: StepForm = {
  title: TEXT.goesDown,
  help: TEXT.goesDownHelp,
  Fields: GoesDownFields,
  variant: ({ standing }) => (standing.dead ? recoverBody : undefined),
  steps(step, { value: { fate } }): Step[] | null {
    const { who, scar } = step;
    if (fate === 'Saved') return [{ do: 'retirement.saved', who, scar }];
    if (fate === 'Dead') return [{ do: 'kill', who }];
    return fate === 'Body' ? bodySteps(step) : null;
  },
};

function RetireFields({ step, characters, value, onChange }: StepFieldsProps): ReactNode {
  const say = useText();
  return (
    <>
      <FormFields
        owner="retirement"
        fields={without(step.fields, 'complications')}
        value={value}
        onChange={onChange}
      />
      <FormForecasts step={step} characters={characters} value={value} />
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
  alone: true,
  Fields: RetireFields,
};
