import type { ReactNode } from 'react';
import type { Step } from '../../api/api.ts';
import type { Filling, StepFieldsProps, StepForm } from '../acting/acting.ts';
import { useText } from '../client/text.ts';
import { useFields } from '../forms/editing.ts';
import { AmountField } from '../ui/AmountField.tsx';
import { Choice, NumberField } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';
import { heldBy, Naming, SecretField } from './parts.tsx';

const TIME_UNITS = ['rounds', 'hours', 'days'] as const;
const WAYS = ['add', 'subtract', 'set'] as const;

function ConditionFields(props: StepFieldsProps): ReactNode {
  const { declared, value, onChange } = props;
  const say = useText();
  const units = TIME_UNITS.map((unit) => ({ value: unit as unknown, label: declared.label('core', unit) }));
  return (
    <>
      <Naming {...props} list="conditions" />
      <Choice
        label={say(TEXT.lasts)}
        options={[...units, { value: null, label: say(TEXT.untilEnded) }]}
        value={value.unit ?? null}
        onChange={(unit) => onChange({ ...value, unit, length: value.length ?? '1', untouched: false })}
      />
      {typeof value.unit === 'string' && (
        <div className="fields">
          <AmountField
            required
            label={say(TEXT.howMany, { unit: value.unit })}
            value={value.length as string | undefined}
            onFocus={({ target }) => target.select()}
            onChange={(length) => onChange({ ...value, length, untouched: false })}
          />
        </div>
      )}
      <SecretField {...props} />
    </>
  );
}

/** Given only `secret`, the step leaves the time of a condition that is on already. */
function conditionSteps({ do: id, who, name }: Step, { characters, value }: Filling): Step[] | null {
  const { unit, length, untouched } = value;
  if (!name || (unit && !length)) return null;
  const [step, secret] = [{ do: id, who, name }, value.secret === true];
  const held = characters.map((each) => heldBy(each, 'conditions', name));
  if (untouched && held.every(Boolean)) return [{ ...step, secret }];
  if (typeof unit === 'string') return [{ ...step, [unit]: length, secret }];
  if (!held.some((each) => each?.unit)) return [{ ...step, secret }];
  if (held.every((each) => Boolean(each?.secret) === secret)) return [step];
  return secret ? [{ ...step, secret }, step] : [step, { ...step, secret }];
}

function CounterFields(props: StepFieldsProps): ReactNode {
  const { characters, declared, value } = props;
  const say = useText();
  const field = useFields('core', props);
  const held = heldBy(characters[0], 'counters', value.name);
  const filled = (name: string) => ({ max: heldBy(characters[0], 'counters', name)?.max ?? value.max });
  return (
    <>
      <Naming {...props} list="counters" filled={filled} />
      {held && (
        <Choice
          {...field<string>('way')}
          label={say(TEXT.how, { value: held.value })}
          options={WAYS.map((way) => ({ value: way, label: say(TEXT[way]) }))}
          value={String(value.way ?? 'add')}
        />
      )}
      <div className="fields">
        <AmountField {...field<string>('amount')} label={declared.label('core', held ? 'amount' : 'value')} />
        <NumberField min={1} {...field<number | undefined>('max')} />
      </div>
      <SecretField {...props} />
    </>
  );
}

function counterSteps({ do: id, who, name }: Step, { characters, value }: Filling): Step[] | null {
  if (!name) return null;
  const held = heldBy(characters[0], 'counters', name);
  const [way, amount] = [held ? (value.way ?? 'add') : 'set', String(value.amount ?? '').trim()];
  const count = way === 'set' ? { value: amount } : { change: way === 'add' ? amount : `-${amount}` };
  const max = value.max !== held?.max && { max: value.max ?? null };
  return [{ do: id, who, name, ...(amount && count), ...max, secret: value.secret === true }];
}

/** The forms of the engine's steps for conditions, counters and hours. */
export const CONDITION_FORMS: Readonly<Record<string, StepForm>> = {
  condition: {
    icon: 'hourglass',
    Fields: ConditionFields,
    initial: ({ table }) => (table.encounter?.kind === 'battle' ? { unit: 'rounds', length: '1' } : {}),
    steps: conditionSteps,
  },
  counter: { icon: 'plus', Fields: CounterFields, steps: counterSteps },
  // Each is a button in the form that its chip opens.
  'end-condition': { worthOffering: () => false },
  'remove-counter': { worthOffering: () => false },
  'pass-hours': { icon: 'hourglass', initial: () => ({ hours: 1 }) },
};
