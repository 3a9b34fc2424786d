import type { ReactNode } from 'react';
import type { LabField } from '../../api/odds/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import { Rows } from '../forms/FormField.tsx';
import { asNumber } from '../forms/values.ts';
import { NumberField, SelectField, TextField } from '../ui/fields.tsx';
import type { WrittenCondition } from './draft.ts';
import { fieldsOf, type List, namesIn, type Readable, useEditor, useReadings } from './editor.ts';
import { FORM } from './messages.ts';

type WrittenSubject = Pick<WrittenCondition, 'who' | 'field'>;

const TESTS = ['atLeast', 'atMost', 'is'] as const;

interface SubjectProps<Subject> {
  readonly item: string;
  readonly fields: readonly Readable[];
  readonly subject: Subject;
  /** The rest of the phrase. */
  readonly children?: ReactNode;
  onChange(subject: Subject): void;
}

/** A character, where there is a choice of them, and one of their fields. */
export function SubjectFields<Subject extends WrittenSubject>(props: SubjectProps<Subject>): ReactNode {
  const { item, fields, subject, children, onChange } = props;
  const say = useText();
  const { rulebook } = useDeclarations();
  const { draft } = useEditor();
  const names = namesIn(draft);
  return (
    <div className="phrase chips">
      {(names.length > 1 || names[0] !== subject.who) && (
        <SelectField
          hideLabel
          label={say(FORM.who, { item })}
          options={names.map((name) => ({ value: name, label: name }))}
          value={subject.who}
          onChange={(who) => onChange({ ...subject, who })}
        />
      )}
      <SelectField
        hideLabel
        label={say(FORM.what, { item })}
        options={fieldsOf(String(subject.who), fields, draft).map(({ path, label, heading }) => ({
          value: path,
          label,
          group: heading ?? rulebook(path.split('.')[0] ?? '')?.title,
        }))}
        value={subject.field}
        onChange={(field) => onChange({ ...subject, field })}
      />
      {children}
    </div>
  );
}

export function Conditions(list: List<WrittenCondition>): ReactNode {
  const { draft } = useEditor();
  const readings = useReadings();
  const reading = (path?: string): LabField | undefined => readings.find((each) => each.path === path);
  const usual = ({ who, field }: WrittenSubject): WrittenCondition => {
    const { holds, values } = reading(field) ?? {};
    if (holds === 'number') return { who, field, atLeast: 1 };
    if (holds === 'list') return { who, field, has: values?.[0] ?? '' };
    return { who, field, is: values?.at(-1) ?? (holds === 'flag' || '') };
  };
  return (
    <Rows {...list} blank={usual({ who: namesIn(draft)[0] ?? '', field: 'dead' })}>
      {(condition, item, set) => (
        <SubjectFields
          item={item}
          fields={readings}
          subject={condition}
          onChange={(next) => set(next.field === condition.field ? next : usual(next))}
        >
          <div className="phrase-test">
            <Test item={item} reading={reading(condition.field)} condition={condition} onChange={set} />
          </div>
        </SubjectFields>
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
  const { wordOf } = useDeclarations();
  const { who, field } = condition;
  const label = say(FORM.value, { item });
  // Null keeps the test's name while its number is being typed.
  const set = (test: string, next: unknown): void => onChange({ who, field, [test]: next ?? null });
  // A question from a file may bound the length of a list.
  if (
    reading?.holds === 'number' ||
    (reading?.holds === 'list' && ('atLeast' in condition || 'atMost' in condition))
  ) {
    const test = TESTS.find((each) => each in condition) ?? 'atLeast';
    const value = asNumber(condition[test]);
    return (
      <>
        <SelectField
          hideLabel
          label={say(FORM.test, { item })}
          options={TESTS.map((each) => ({ value: each, label: say(FORM[each]) }))}
          value={test}
          onChange={(next) => set(next, value)}
        />
        <NumberField hideLabel label={label} step="any" value={value} onChange={(next) => set(test, next)} />
      </>
    );
  }

  const test = reading?.holds === 'list' ? 'has' : 'is';
  const options =
    reading?.holds === 'flag'
      ? [true, false].map((value) => ({ value: String(value), label: say(value ? FORM.yes : FORM.no) }))
      : reading?.values?.map((value) => ({ value, label: wordOf(String(field).split('.')[0] ?? '', value) }));
  const control = { hideLabel: true, label, value: String(condition[test] ?? '') };
  if (!options) return <TextField {...control} onChange={(next) => set(test, next)} />;
  // A word is kept as it is, even one that looks like a number or has a comma.
  const chosen = (next: string): unknown => (reading?.holds === 'flag' ? next === 'true' : next);
  return <SelectField {...control} options={options} onChange={(next) => set(test, chosen(next))} />;
}
