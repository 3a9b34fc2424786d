import type { ReactNode } from 'react';
import type { LinkView } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { Checkbox, SelectField } from '../ui/fields.tsx';
import { Badge, Notice } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

export function Links(): ReactNode {
  const say = useText();
  const { label } = useDeclarations();
  const { table, take } = useTable();
  return (
    <div className="stack">
      <p>
        <Badge tone="warning" icon="link">
          {say(TEXT.ourOwn)}
        </Badge>{' '}
        <span className="aside">{say(TEXT.linksMean)}</span>
      </p>
      {table.links.map(({ name, on, chosen }) => (
        <div key={name} className="stack tight">
          <Checkbox
            label={label('links', name)}
            value={on}
            onChange={(next) => take({ do: 'settings', links: { [name]: next } })}
          />
          {on && chosen.map((each) => <Entry key={each.name} {...each} />)}
        </div>
      ))}
    </div>
  );
}

function Entry({ name, entry, options, lacking }: LinkView['chosen'][number]): ReactNode {
  const say = useText();
  const { label, word } = useDeclarations();
  const { take } = useTable();
  return (
    <div className="link-entry stack tight">
      <SelectField
        label={label('links', name)}
        options={[
          ...(lacking ? [{ value: entry, label: say(TEXT.choose) }] : []),
          ...options.map((option) => ({ value: option, label: capitalised(word(option)) })),
        ]}
        value={entry}
        onChange={(next) => take({ do: 'settings', links: { [name]: next } })}
      />
      {lacking && <Notice>{say(TEXT.lacking, { entry: word(entry) })}</Notice>}
    </div>
  );
}
