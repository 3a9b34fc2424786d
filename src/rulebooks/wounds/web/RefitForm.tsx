import type { ReactNode } from 'react';
import type { Step } from '../../../api/api.ts';
import type { DryRun } from '../../../api/odds/api.ts';
import type { Filling, StepFieldsProps, StepForm } from '../../../web/acting/acting.ts';
import { useFetched } from '../../../web/client/http.ts';
import { useTable } from '../../../web/client/table.ts';
import { useText } from '../../../web/client/text.ts';
import { type Editing, useFields } from '../../../web/forms/editing.ts';
import { asList } from '../../../web/forms/values.ts';
import { Checkbox, Choice, Choices, NumberField, toggled } from '../../../web/ui/fields.tsx';
import { Notice, StandIn } from '../../../web/ui/marks.tsx';
import { useSavedSheets } from './forms.tsx';
import { TEXT } from './messages.ts';
import { TRAITS } from './readings.ts';

/** A step for each trait of each character, so that stranded marks are explained and agreed to one by one. */
function refits({ characters, value: { traits, use, score } }: Filling): Step[] {
  if (use === undefined && score === undefined) return [];
  return characters.flatMap(({ name }) =>
    asList(traits).map((trait) => ({
      do: 'wounds.wound-sheet',
      who: name,
      trait,
      ...(use === undefined ? { score } : { use }),
    })),
  );
}

function Fields(props: StepFieldsProps): ReactNode {
  const say = useText();
  const { declared, value, onChange } = props;
  const field = useFields('wounds', props);
  const traits = TRAITS.map((name) => ({ value: name, label: name }));
  const saved = useSavedSheets().map(({ name }) => ({ value: name as unknown, label: name }));
  const agreed = asList<string>(value.agreed);
  const ours = (
    <>
      {say(TEXT.ownSheet)} <StandIn />
    </>
  );
  return (
    <>
      <Choices {...field<readonly string[]>('traits')} label={say(TEXT.traits)} options={traits} />
      <Choice
        {...field('use')}
        label={declared.label('wounds', 'sheet')}
        options={[...saved, { value: undefined, label: ours }]}
      />
      {value.use === undefined && <NumberField required min={1} {...field('score')} />}
      {refits(props).map((step) => {
        const key = JSON.stringify(step);
        return (
          <Stranded
            key={key}
            step={step}
            value={agreed.includes(key)}
            onChange={(on) => onChange({ ...value, agreed: toggled(agreed, key, on) })}
          />
        );
      })}
    </>
  );
}

/** The rule's own account of what would happen to the marks, if they cannot stay as they are. */
function Stranded({ step, ...agreed }: Editing<boolean> & { step: Step }): ReactNode {
  const say = useText();
  const { path, table } = useTable();
  const { problem } = useFetched<DryRun>(`${path}/preview`, { steps: [step] }, table.seq);
  const anyway = say(TEXT.strandAnyway, { name: String(step.who), trait: String(step.trait) });
  return (
    problem && (
      <Notice alert>
        {problem.message}
        {problem.status === 400 && problem.path.length === 0 && (
          <Checkbox label={<b>{anyway}</b>} {...agreed} />
        )}
      </Notice>
    )
  );
}

export const refitForm: StepForm = {
  Fields,
  steps(_, filling) {
    const agreed = asList(filling.value.agreed);
    const steps = refits(filling).map((step) =>
      agreed.includes(JSON.stringify(step)) ? { ...step, confirm: true } : step,
    );
    return steps.length > 0 ? steps : null;
  },
};
