import type { ReactNode } from 'react';
import { useText } from '../client/text.ts';
import { Choice, SelectField } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';
import type { Start } from './starts.ts';

interface Props {
  readonly starts: readonly Start[];
  readonly value: string;
  onChange(value: string): void;
}

/** Rows of chips on a wide screen, and one list on a narrow one. */
export function StartChoice({ starts, ...chosen }: Props): ReactNode {
  const say = useText();
  const options = starts.map(({ value, label, kind }) => ({
    value,
    label,
    group: kind === 'ready-made' ? undefined : say(TEXT[`${kind}Questions`]),
  }));
  return (
    <div className="lab-starts">
      {[...new Set(options.map(({ group }) => group))].map((group) => (
        <Choice
          key={group ?? ''}
          label={group ?? say(TEXT.startFrom)}
          hideLabel={!group}
          options={options.filter((each) => each.group === group)}
          {...chosen}
        />
      ))}
      <SelectField label={say(TEXT.startFrom)} options={options} {...chosen} />
    </div>
  );
}
