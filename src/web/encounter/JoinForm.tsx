import type { ReactNode } from 'react';
import type { StepFieldsProps, StepForm } from '../acting/acting.ts';
import { capitalised, useText } from '../client/text.ts';
import { asNumber } from '../forms/values.ts';
import { Choice, NumberField, TextField } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';

function Fields({ table: { encounter }, declared, value, onChange }: StepFieldsProps): ReactNode {
  const say = useText();
  const sides = (encounter?.sides ?? []).map((side) => ({
    value: side as unknown,
    label: capitalised(declared.word(side)),
  }));
  return (
    <>
      <Choice
        required
        label={declared.label('core', 'side')}
        options={[...sides, { value: null, label: say(TEXT.aNewSide) }]}
        value={value.newSide ? null : value.side}
        onChange={(side) => onChange({ ...value, side: side ?? '', newSide: side === null || undefined })}
      />
      {value.newSide === true && (
        <TextField
          required
          label={say(TEXT.sideName)}
          value={String(value.side)}
          onChange={(side) => onChange({ ...value, side })}
        />
      )}
      {encounter?.kind === 'battle' && (
        <div className="row">
          <NumberField
            step="any"
            label={declared.label('core', 'initiative')}
            value={asNumber(value.initiative)}
            onChange={(initiative) => onChange({ ...value, initiative })}
          />
        </div>
      )}
    </>
  );
}

export const joinForm: StepForm = {
  icon: 'flag',
  Fields,
  initial: ({ characters }) => ({ side: characters[0]?.npc ? 'foes' : 'party' }),
};
