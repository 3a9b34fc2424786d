import { type ReactNode, useState } from 'react';
import { fold, tidy } from '../../language/loose.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/fields.tsx';

interface Props {
  readonly label: string;
  readonly button: string;
  /** Names that cannot be added again. */
  readonly taken: readonly string[];
  onAdd(name: string): void;
}

/** Adds a name to a list inside a larger form. Enter adds it, and does not submit that form. */
export function NameAdder({ label, button, taken, onAdd }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const add = (): void => {
    const name = tidy(typed);
    if (name && !taken.some((each) => fold(each) === fold(name))) onAdd(name);
    setTyped('');
  };
  return (
    <div className="list-row">
      <TextField
        label={label}
        maxLength={80}
        value={typed}
        onChange={setTyped}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || typed === '') return;
          event.preventDefault();
          add();
        }}
      />
      <Button icon="plus" label={button} onClick={add} />
    </div>
  );
}
