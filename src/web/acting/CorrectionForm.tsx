import type { ReactNode } from 'react';
import type { Form } from '../../api/api.ts';
import { valueAt } from '../../engine/data.ts';
import { useText } from '../client/text.ts';
import { useFields } from '../forms/editing.ts';
import { FormField } from '../forms/FormField.tsx';
import { filledIn } from '../forms/values.ts';
import { Checkbox, SelectField, TextField } from '../ui/fields.tsx';
import type { Filling, StepFieldsProps, StepForm } from './acting.ts';
import { TEXT } from './messages.ts';

const ALSO = { en: 'Also mend {field}, {from} → {to}', it: 'Correggi anche {field}, {from} → {to}' };

interface Correctable {
  readonly field: string;
  readonly owner: string;
  readonly label: string;
  readonly form: Form;
  readonly now: unknown;
}

/** What can be corrected on the character, or with nobody named, on the campaign. */
function correctables({ characters: [character], table, declared }: Filling): Correctable[] {
  const own = (field: string, form: Form, now: unknown): Correctable => ({
    field,
    owner: 'core',
    label: declared.label('core', field),
    form,
    now,
  });
  if (!character)
    return (table.countsDays ? (['day', 'session'] as const) : (['session'] as const)).map((field) =>
      own(field, { type: 'number', whole: true, min: 1 }, table[field]),
    );

  const onSheets = declared.rulebooks.flatMap(({ name: owner, title, correctable }) =>
    Object.entries(correctable).map(([field, form]) => {
      const path = field.split('.');
      const label = [title, ...path.slice(1).map((part) => declared.label(owner, part))].join(' › ');
      return { field, owner, label, form, now: valueAt(character.stored, path) };
    }),
  );
  const flags = (['npc', 'killed', 'revealed'] as const).map((field) =>
    own(field, { type: 'flag' }, character[field]),
  );
  return [...onSheets.filter(({ now }) => now !== undefined), ...flags];
}

/** A second correction that the rulebook offers along with the one that is filled in. */
function alongside(filling: Filling): (Correctable & { readonly value: number }) | undefined {
  const { declared, value } = filling;
  const [owner = '', field = ''] = String(value.field).split('.');
  const tally = declared.rulebook(owner)?.screens.alsoCorrect?.[field];
  const [chosen, other] = [value.field, `${owner}.${tally}`].map((name) =>
    correctables(filling).find((each) => each.field === name),
  );
  const moved = Math.max(0, Number(other?.now) + Number(value.value) - Number(chosen?.now));
  return other?.now && Number.isInteger(moved) && moved !== other.now
    ? { ...other, value: moved }
    : undefined;
}

function Fields(props: StepFieldsProps): ReactNode {
  const say = useText();
  const { declared, value, onChange } = props;
  const fieldOf = useFields('core', props);
  const all = correctables(props);
  const chosen = all.find(({ field }) => field === value.field);
  const also = alongside(props);
  return (
    <>
      <SelectField
        required
        label={say(TEXT.whatToCorrect)}
        options={[
          { value: '', label: say(TEXT.choose) },
          ...all.map(({ field, label }) => ({ value: field, label })),
        ]}
        value={chosen?.field ?? ''}
        onChange={(field) =>
          onChange({ ...value, field, value: all.find((each) => each.field === field)?.now })
        }
      />
      {chosen && (
        <FormField
          key={chosen.field}
          {...fieldOf('value')}
          owner={chosen.owner}
          label={declared.label(chosen.owner, chosen.field.split('.').at(-1) ?? '')}
          form={chosen.form}
        />
      )}
      {also && (
        <Checkbox
          label={say(ALSO, { field: also.label, from: Number(also.now), to: also.value })}
          value={value.alone !== true}
          onChange={(both) => onChange({ ...value, alone: !both })}
        />
      )}
      <TextField required {...fieldOf('reason')} />
    </>
  );
}

export const correctionForm: StepForm = {
  icon: 'quill',
  alone: true,
  Fields,
  steps(step, filling) {
    const chosen = correctables(filling).find(({ field }) => field === step.field);
    if (!chosen || !step.reason) return null;
    const also = filling.value.alone ? undefined : alongside(filling);
    const main = { ...step, value: filledIn(chosen.form, filling.value.value) };
    return also ? [{ ...step, field: also.field, value: also.value }, main] : [main];
  },
};
