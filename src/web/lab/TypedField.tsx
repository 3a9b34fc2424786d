import { type ReactNode, useState } from 'react';
import { same } from '../../engine/data.ts';
import type { Language } from '../../language/message.ts';
import { useLanguage } from '../client/text.ts';
import { TextField } from '../ui/fields.tsx';

interface Props<T> {
  readonly label: string;
  readonly placeholder: string;
  readonly value: T;
  read(typed: string, language: Language): T;
  write(value: T, language: Language): string;
  onChange(value: T): void;
}

/** A value that is typed as text. The text stays as it was typed for as long as it means the value. */
export function TypedField<T>({ value, read, write, onChange, ...field }: Props<T>): ReactNode {
  const [language] = useLanguage();
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      {...field}
      hideLabel
      value={typed !== undefined && same(read(typed, language), value) ? typed : write(value, language)}
      onChange={(text) => {
        setTyped(text);
        onChange(read(text, language));
      }}
    />
  );
}
