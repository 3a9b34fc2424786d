import type { ReactNode } from 'react';
import type { Step } from '../../../api/api.ts';
import type { StepFieldsProps, StepForm } from '../../../web/acting/acting.ts';
import { DeclaredFields } from '../../../web/acting/filling.tsx';
import { useText } from '../../../web/client/text.ts';
import { useFields } from '../../../web/forms/editing.ts';
import { asList } from '../../../web/forms/values.ts';
import { Choice, ProseField } from '../../../web/ui/fields.tsx';
import { TEXT } from './messages.ts';

const FATES = ['Saved', 'Body', 'Dead'] as const;

function BodyFields(props: StepFieldsProps): ReactNode {
  const { fate, saved } = props.value;
  return <DeclaredFields {...props} except={fate === 'Saved' ? ['saved'] : saved ? [] : ['scar']} />;
}

function GoesDownFields(props: StepFieldsProps): ReactNode {
  const say = useText();
  const fate = useFields('retirement', props)<unknown>('fate');
  const options = FATES.map((value) => ({
    value,
    label: (
      <>
        <b>{say(TEXT[`fate${value}`])}</b>{' '}
        <span className="soft small">{say(TEXT[`fate${value}Means`])}</span>
      </>
    ),
  }));
  return (
    <>
      <Choice
        {...fate}
        required
        label={say(TEXT.fate)}
        hideLabel
        className="fates stack tight"
        options={options}
      />
      {(fate.value === 'Saved' || fate.value === 'Body') && <BodyFields {...props} />}
    </>
  );
}

const bodySteps = (step: Step): Step[] => [{ ...step, scar: step.saved ? step.scar : undefined }];

/** All that is left for someone who has been killed, or whom only another rulebook can save. */
const recoverBody: StepForm = { Fields: BodyFields, steps: bodySteps };

/** One prompt for the three things that can follow a fall. It stands in for the bare `recover-body` form. */
export const goesDown: StepForm = {
  title: TEXT.goesDown,
  help: TEXT.goesDownHelp,
  Fields: GoesDownFields,
  variant: ({ standing, offers }) =>
    standing.dead || (standing.unconscious && !offers.includes('retirement.saved')) ? recoverBody : undefined,
  steps(step, { value: { fate } }): Step[] | null {
    const { who, scar } = step;
    if (fate === 'Saved') return [{ do: 'retirement.saved', who, scar }];
    if (fate === 'Dead') return [{ do: 'kill', who }];
    return fate === 'Body' ? bodySteps(step) : null;
  },
};

function RetireFields(props: StepFieldsProps): ReactNode {
  const say = useText();
  const { value, onChange } = props;
  return (
    <>
      <DeclaredFields {...props} except={['complications']} />
      <ProseField
        rows={3}
        label={say(TEXT.complicationsHint)}
        value={asList(value.complications).join('\n')}
        onChange={(lines) => onChange({ ...value, complications: lines.split('\n') })}
      />
    </>
  );
}

export const retire: StepForm = { alone: true, Fields: RetireFields };
