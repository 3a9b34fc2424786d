import type { ReactNode } from 'react';
import type { Counter, Step } from '../../api/api.ts';
import { TIME_UNITS } from '../../engine/state/state.ts';
import type { Filling, StepFieldsProps, StepForm } from '../acting/acting.ts';
import { useText } from '../client/text.ts';
import { useFields } from '../forms/editing.ts';
import { AmountField } from '../ui/AmountField.tsx';
import { Choice, NumberField } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';
import { heldBy, Naming, SecretField } from './parts.tsx';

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

/** With no time, the step makes a condition last until it is ended, but with `secret` it leaves the time that it has. */
function conditionSteps({ do: id, who, name }: Step, { characters, value }: Filling): Step[] | null {
  const { unit, length, secret, untouched } = value;
  if (!name || (unit && !length)) return null;
  const step = { do: id, who, name };
  const held = characters.map((each) => heldBy(each, 'conditions', name));
  const wasSecret = held.map((each) => each?.secret === true);
  if (untouched && held.every(Boolean))
    return characters.map((each, at) => ({ ...step, who: each.name, secret: secret ?? wasSecret[at] }));
  if (typeof unit === 'string') return [{ ...step, [unit]: length, secret }];

  const secrecy = wasSecret.some((was) => was !== (secret ?? was)) ? [{ ...step, secret }] : [];
  const endless = secrecy.length === 0 || held.some((each) => each?.unit) ? [step] : [];
  // In this order the players hear nothing while it is secret.
  return secret ? [...secrecy, ...endless] : [...endless, ...secrecy];
}

/** The counters of this name that the form's characters have, and their maximum if it is the same for all. */
function countersIn({ characters, value }: Filling): { held: Counter[]; sharedMax?: number } {
  const held = characters.flatMap((each) => heldBy(each, 'counters', value.name) ?? []);
  return { held, sharedMax: held.every(({ max }) => max === held[0]?.max) ? held[0]?.max : undefined };
}

function CounterFields(props: StepFieldsProps): ReactNode {
  const { declared, value, onChange } = props;
  const say = useText();
  const field = useFields('core', props);
  const { held, sharedMax } = countersIn(props);
  const isHeld = held.length > 0;
  return (
    <>
      <Naming {...props} list="counters" />
      {isHeld && (
        <Choice
          {...field<string>('way')}
          label={say(TEXT.how, { value: held.map((each) => each.value).join(', ') })}
          options={WAYS.map((way) => ({ value: way, label: say(TEXT[way]) }))}
          value={String(value.way ?? 'add')}
        />
      )}
      <div className="fields">
        <AmountField
          {...field<string>('amount')}
          label={declared.label('core', isHeld ? 'amount' : 'value')}
        />
        <NumberField
          min={1}
          {...field('max')}
          value={value.max === undefined ? sharedMax : ((value.max as number | null) ?? undefined)}
          onChange={(max) => onChange({ ...value, max: max ?? null })}
        />
      </div>
      <SecretField {...props} />
    </>
  );
}

/** `max` is null once the GM has emptied it. While they have not touched it, it is only for those who lack the counter. */
function counterSteps({ do: id, who, name }: Step, filling: Filling): Step[] | null {
  if (!name) return null;
  const { characters, value } = filling;
  const { held, sharedMax } = countersIn(filling);
  const [way, amount] = [held.length > 0 ? (value.way ?? 'add') : 'set', String(value.amount ?? '').trim()];
  const count = way === 'set' ? { value: amount } : { change: way === 'add' ? amount : `-${amount}` };
  const { max = held.length < characters.length ? sharedMax : undefined } = value;
  return [{ do: id, who, name, ...(amount && count), max, secret: value.secret }];
}

/** The forms of the engine's steps for conditions, counters and hours. */
export const CONDITION_FORMS: Readonly<Record<string, StepForm>> = {
  condition: {
    icon: 'hourglass',
    briefOdds: true,
    Fields: ConditionFields,
    initial: ({ table }) => (table.encounter?.kind === 'battle' ? { unit: 'rounds', length: '1' } : {}),
    steps: conditionSteps,
  },
  counter: { icon: 'plus', briefOdds: true, Fields: CounterFields, steps: counterSteps },
  // Each is a button in the form that its chip opens.
  'end-condition': { worthOffering: () => false },
  'remove-counter': { worthOffering: () => false },
  'pass-hours': { icon: 'hourglass', passesTime: true, initial: () => ({ hours: 1 }) },
};
