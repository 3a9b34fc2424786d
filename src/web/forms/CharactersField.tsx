import { createContext, type ReactNode, use } from 'react';
import { inPlay, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Choices } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';
import type { FieldProps } from './ScalarField.tsx';
import { asList } from './values.ts';

/** The names to pick from, where they are not the table's own: a question has its own cast. */
export const CastContext = createContext<readonly string[] | undefined>(undefined);

/** Any number of those who have the owner's sheet, by name. None is the same as leaving it out. */
export function CharactersField({ owner, form, value, onChange, ...field }: FieldProps): ReactNode {
  const say = useText();
  const { characters } = useTable().table;
  const chosen = asList<string>(value);
  const cast =
    use(CastContext) ??
    characters
      .filter((each) => each.sheets[owner] && (form.optional ? inPlay(each) : !each.standing.shelved))
      .map(({ name }) => name);
  return (
    <div className="stack tight">
      <Choices
        {...field}
        className="chips small"
        options={[...new Set([...cast, ...chosen])].map((name) => ({ value: name, label: name }))}
        value={chosen}
        onChange={(names) => onChange(names.length > 0 ? names : undefined)}
      />
      {form.optional && chosen.length === 0 && <p className="aside small">{say(TEXT.everyoneThere)}</p>}
    </div>
  );
}
