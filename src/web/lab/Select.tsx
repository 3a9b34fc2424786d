import type { ReactNode } from 'react';

export interface SelectEntry {
  readonly value: string;
  readonly label: string;
  readonly group?: string;
}

interface Props {
  /** For screen readers: the row that it stands in says the same to the eye. */
  readonly label: string;
  readonly entries: readonly SelectEntry[];
  readonly value: string;
  onChange(value: string): void;
}

/** A choice from a long list, under headings. A value that the list has lost stays in sight until it is changed. */
export function Select({ label, entries, value, onChange }: Props): ReactNode {
  const all = entries.some((entry) => entry.value === value)
    ? entries
    : [{ value, label: value }, ...entries];
  const options = (group: string | undefined): ReactNode =>
    all
      .filter((entry) => entry.group === group)
      .map((entry) => (
        <option key={entry.value} value={entry.value}>
          {entry.label}
        </option>
      ));
  return (
    <select
      className="input"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      {options(undefined)}
      {[...new Set(all.flatMap(({ group }) => group ?? []))].map((group) => (
        <optgroup key={group} label={group}>
          {options(group)}
        </optgroup>
      ))}
    </select>
  );
}
