import type { ReactNode } from 'react';
import type { StepFieldsProps, StepForm } from '../acting/acting.ts';
import { capitalised, useText } from '../client/text.ts';
import { useFields } from '../forms/editing.ts';
import { Choice, NumberField, TextField } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';

function Fields({ table: { encounter }, declared, value, onChange }: StepFieldsProps): ReactNode {
  const say = useText();
  const field = useFields('core', { value, onChange });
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
      {value.newSide === true && <TextField required {...field<string>('side')} label={say(TEXT.sideName)} />}
      {encounter?.kind === 'battle' && (
        <div className="row">
          <NumberField step="any" {...field<number>('initiative')} />
        </div>
      )}
    </>
  );
}

export const joinForm: StepForm = {
  icon: 'flag',
  Fields,
  initial: ({ characters }) => ({ side: characters[0]?.npc ? 'foes' : 'party' }),
  variant: ({ standing }) => (standing.side === null ? undefined : { ...joinForm, title: TEXT.changeSides }),
};
