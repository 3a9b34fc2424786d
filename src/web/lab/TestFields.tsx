import type { ReactNode } from 'react';
import type { Scalar } from '../../api/api.ts';
import type { LabField } from '../../api/odds/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import { asNumber } from '../forms/values.ts';
import { NumberField, SelectField, TextField } from '../ui/fields.tsx';
import { FORM, TESTS } from './messages.ts';
import { type Test, usualTest } from './phrase.ts';
import { ownerOf } from './readings.ts';

const KINDS = {
  number: ['atLeast', 'atMost', 'is', 'not', 'between'],
  flag: ['is'],
  word: ['is', 'not'],
  list: ['has'],
} as const;

interface Props {
  /** What its controls are named after. */
  readonly item: string;
  readonly field: Pick<LabField, 'path' | 'holds' | 'values'>;
  readonly test: Test | undefined;
  /** What it is called to have no test, where that is possible. */
  readonly none?: string;
  /** The format has no `not` here. */
  readonly positive?: boolean;
  onChange(test: Test | undefined): void;
}

/** The controls that compare a field with a value, to suit what the field holds. */
export function TestFields({ item, field, test, none, positive, onChange }: Props): ReactNode {
  const say = useText();
  const { wordOf } = useDeclarations();
  // A question from a file may have any test, such as a bound on the length of a list.
  const kinds = [...new Set([...KINDS[field.holds], ...(test ? [test.kind] : [])])].filter(
    (kind) => !positive || kind !== 'not',
  );
  const tests = [
    ...(none ? [{ value: '', label: none }] : []),
    ...kinds.map((kind) => ({ value: kind, label: say(TESTS[kind]) })),
  ];
  const choose = (chosen: string): void => {
    const kind = kinds.find((each) => each === chosen);
    const { value } = test ?? usualTest(field);
    onChange(kind && { kind, value, ...(kind === 'between' && { to: value }) });
  };

  const valueField = (given: Test): ReactNode => {
    const control = { hideLabel: true, label: say(FORM.value, { item }) };
    const set = (value: Scalar | undefined): void => onChange({ ...given, value: value ?? null });
    if (field.holds === 'number' || typeof given.value === 'number' || given.kind.startsWith('at'))
      return <NumberField {...control} step="any" value={asNumber(given.value)} onChange={set} />;
    const value = String(given.value ?? '');
    const options =
      field.holds === 'flag'
        ? [true, false].map((each) => ({ value: String(each), label: say(each ? FORM.yes : FORM.no) }))
        : field.values?.map((each) => ({ value: each, label: wordOf(ownerOf(field.path), each) }));
    if (!options) return <TextField {...control} value={value} onChange={set} />;
    // A word is kept as it is, even one that looks like a number or has a comma.
    const chosen = (next: string): Scalar => (field.holds === 'flag' ? next === 'true' : next || null);
    const orNothing = value === '' ? [{ value, label: '—' }, ...options] : options;
    return (
      <SelectField {...control} options={orNothing} value={value} onChange={(next) => set(chosen(next))} />
    );
  };

  return (
    <div className="phrase-test">
      {(tests.length > 1 || field.holds === 'list') && (
        <SelectField
          hideLabel
          label={say(FORM.test, { item })}
          options={tests}
          value={test?.kind ?? ''}
          onChange={choose}
        />
      )}
      {test && valueField(test)}
      {test?.kind === 'between' && (
        <NumberField
          hideLabel
          label={say(FORM.upTo, { item })}
          step="any"
          value={asNumber(test.to)}
          onChange={(to) => onChange({ ...test, to: to ?? null })}
        />
      )}
    </div>
  );
}
