import type { ReactNode } from 'react';
import type { LabField } from '../../api/odds/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import { Rows } from '../forms/FormField.tsx';
import { NumberField, SelectField, TextField } from '../ui/fields.tsx';
import { valuesIn, type WrittenCondition, type WrittenSubject } from './draft.ts';
import { fieldsOf, namesIn, useEditor } from './editor.ts';
import { FORM } from './messages.ts';

const TESTS = ['atLeast', 'atMost', 'is'] as const;

interface SubjectProps {
  readonly item: string;
  readonly fields: readonly LabField[];
  readonly subject: WrittenSubject;
  onChange(subject: WrittenSubject): void;
}

/** A character, where there is a choice of them, and one of their fields. */
export function SubjectFields({ item, fields, subject: { who, field }, onChange }: SubjectProps): ReactNode {
  const say = useText();
  const { rulebook } = useDeclarations();
  const { draft } = useEditor();
  const names = namesIn(draft);
  return (
    <>
      {(names.length > 1 || names[0] !== who) && (
        <SelectField
          hideLabel
          label={say(FORM.who, { item })}
          options={names.map((name) => ({ value: name, label: name }))}
          value={who}
          onChange={(next) => onChange({ who: next, field })}
        />
      )}
      <SelectField
        hideLabel
        label={say(FORM.what, { item })}
        options={fieldsOf(who, fields, draft).map(({ path, label }) => ({
          value: path,
          label,
          group: rulebook(path.split('.')[0] ?? '')?.title,
        }))}
        value={field}
        onChange={(next) => onChange({ who, field: next })}
      />
    </>
  );
}

interface Props {
  readonly label: string;
  readonly conditions: readonly WrittenCondition[];
  onChange(conditions: readonly WrittenCondition[]): void;
}

export function Conditions({ label, conditions, onChange }: Props): ReactNode {
  const { lab, draft } = useEditor();
  const reading = (path: string): LabField | undefined => lab.readings.find((each) => each.path === path);
  const usual = (subject: WrittenSubject): WrittenCondition => {
    const { holds, values } = reading(subject.field) ?? {};
    return {
      ...subject,
      ...(holds === 'number' ? { atLeast: 1 } : { is: values?.at(-1) ?? (holds === 'flag' || '') }),
    };
  };
  return (
    <Rows
      label={label}
      items={conditions}
      blank={usual({ who: namesIn(draft)[0] ?? '', field: 'dead' })}
      onChange={onChange}
    >
      {(condition, item, set) => (
        <div className="phrase">
          <SubjectFields
            item={item}
            fields={lab.readings}
            subject={condition}
            onChange={(subject) =>
              set(subject.field === condition.field ? { ...condition, ...subject } : usual(subject))
            }
          />
          <Test item={item} reading={reading(condition.field)} condition={condition} onChange={set} />
        </div>
      )}
    </Rows>
  );
}

interface TestProps {
  readonly item: string;
  readonly reading: LabField | undefined;
  readonly condition: WrittenCondition;
  onChange(condition: WrittenCondition): void;
}

function Test({ item, reading, condition, onChange }: TestProps): ReactNode {
  const say = useText();
  const { word } = useDeclarations();
  const { who, field } = condition;
  const label = say(FORM.value, { item });
  if (reading?.holds === 'number') {
    const test = TESTS.find((each) => each in condition) ?? 'atLeast';
    const value = condition[test];
    // Null keeps the test's name while its number is being typed.
    const set = (name: string, next: unknown): void => onChange({ who, field, [name]: next ?? null });
    return (
      <div className="phrase-test">
        <SelectField
          hideLabel
          label={say(FORM.test, { item })}
          options={TESTS.map((each) => ({ value: each, label: say(FORM[each]) }))}
          value={test}
          onChange={(next) => set(next, value)}
        />
        <NumberField
          hideLabel
          label={label}
          step="any"
          value={typeof value === 'number' ? value : undefined}
          onChange={(next) => set(test, next)}
        />
      </div>
    );
  }

  const entries =
    reading?.holds === 'flag'
      ? [true, false].map((value) => ({ value: String(value), label: say(value ? FORM.yes : FORM.no) }))
      : reading?.values?.map((value) => ({ value, label: word(value) }));
  const value = String(condition.is ?? '');
  return (
    <div className="phrase-test">
      {entries ? (
        <SelectField
          hideLabel
          label={label}
          options={entries}
          value={value}
          onChange={(next) => onChange({ who, field, is: valuesIn(next)[0] })}
        />
      ) : (
        <TextField hideLabel label={label} value={value} onChange={(is) => onChange({ who, field, is })} />
      )}
    </div>
  );
}
