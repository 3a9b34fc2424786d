import './start.css';
import type { ReactNode } from 'react';
import { useDeclarations } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import type { Editing } from '../forms/editing.ts';
import { Choices, TextField } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';

export interface Naming {
  readonly title: string;
  readonly rulebooks: readonly string[];
}

export function CampaignFields({ value, onChange }: Editing<Naming>): ReactNode {
  const say = useText();
  const options = useDeclarations().rulebooks.map(({ name, title, about, screens }) => ({
    value: name,
    icon: value.rulebooks.includes(name) ? ('check' as const) : (screens.icon ?? 'book'),
    label: (
      <>
        <b>{title}</b>
        <span className="soft small">{about}</span>
      </>
    ),
  }));
  return (
    <>
      <Choices
        label={say(TEXT.books)}
        className="rulebooks"
        options={options}
        value={value.rulebooks}
        onChange={(rulebooks) => onChange({ ...value, rulebooks })}
      />
      <TextField
        label={say(TEXT.title)}
        maxLength={80}
        value={value.title}
        onChange={(title) => onChange({ ...value, title })}
      />
    </>
  );
}
