import type { ReactNode } from 'react';
import { fold, tidy } from '../../language/loose.ts';
import { useText } from '../client/text.ts';
import type { Editing } from '../forms/editing.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';

interface Props extends Editing<string> {
  readonly label: string;
  readonly button: string;
  /** Names that cannot be added again. While one is typed, the form cannot be submitted. */
  readonly taken: readonly string[];
  onAdd(): void;
}

/** Adds a name to a list inside a larger form, which holds what is typed and counts it even if it is never added. */
export function NameAdder({ label, button, taken, value, onChange, onAdd }: Props): ReactNode {
  const say = useText();
  const holder = taken.find((each) => fold(each) === fold(value));
  const fault = holder === undefined ? '' : say(TEXT.nameTaken, { name: holder });
  const add = (): void => {
    if (tidy(value) && !fault) onAdd();
  };
  return (
    <>
      <div className="list-row">
        <TextField
          ref={(input) => input?.setCustomValidity(fault)}
          label={label}
          maxLength={80}
          value={value}
          onChange={onChange}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || value === '') return;
            event.preventDefault();
            add();
          }}
        />
        <Button icon="plus" label={button} onClick={add} />
      </div>
      {fault && (
        <p className="aside" role="status">
          {fault}
        </p>
      )}
    </>
  );
}
