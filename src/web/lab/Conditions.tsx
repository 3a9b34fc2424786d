import type { ReactNode } from 'react';
import { capitalised, useText } from '../client/text.ts';
import { Checkbox, SelectField } from '../ui/fields.tsx';
import type { Cast, Member } from './cast.ts';
import { allHave } from './cast.ts';
import type { WrittenCondition } from './draft.ts';
import { useEditor } from './editor.ts';
import { PartRows } from './Fault.tsx';
import { FORM } from './messages.ts';
import { type Phrase, ROUNDS, usualTest, WINNER, writtenOf } from './phrase.ts';
import { useReadings } from './readings.ts';
import { useSummary } from './summary.ts';
import { TestFields } from './TestFields.tsx';

type Whom = Pick<Phrase, 'of' | 'names' | 'denied'>;

const OF_A_GROUP = [
  { of: 'any', denied: false },
  { of: 'all', denied: false },
  { of: 'any', denied: true },
  { of: 'all', denied: true },
  { of: 'count', denied: false },
] as const;
const A_COUNT = { path: '', holds: 'number' } as const;

/** A group's opposite is among the choices of whom. Anything else is denied with a box. */
function deniedByWord({ of }: Whom): boolean {
  return of === 'any' || of === 'all';
}

/** Someone's is their name, which has no tab in it. */
function keyOf(whom: Whom): string {
  const { of, names = [], denied } = whom;
  if (of === 'who') return String(names);
  return [denied && deniedByWord(whom) ? `not ${of}` : of, names].flat().join('\t');
}

export function blankCondition({ names }: Cast): WrittenCondition {
  return { who: names[0], field: 'dead', is: true };
}

export function Conditions({ part }: { part: 'until' | 'count' }): ReactNode {
  return (
    <PartRows part={part} blank={blankCondition(useEditor().cast)}>
      {(condition, item, set) => <ConditionFields item={item} written={condition} onChange={set} />}
    </PartRows>
  );
}

interface Props {
  readonly item: string;
  readonly written: WrittenCondition;
  /** It is an ask, which needs no test. */
  readonly asked?: boolean;
  /** In a fight's entry: those who may have the turn. */
  readonly actors?: readonly Member[];
  onChange(written: WrittenCondition): void;
}

/** The controls of one condition or ask, which read as a sentence. */
export function ConditionFields({ item, written, asked = false, actors, onChange }: Props): ReactNode {
  const say = useText();
  const summary = useSummary();
  const { draft, cast } = useEditor();
  const readings = useReadings();
  const phrase = summary.phrase(written, asked);
  const { of, names, field, test, howMany, denied } = phrase;
  const reading = readings.find(({ path }) => path === field);
  const isOfRun = (path: string): boolean => path === WINNER || path === ROUNDS;
  const needsTest = (whom: Whom): boolean => !asked || whom.of !== 'who' || whom.denied;

  const groups = cast.names.length > 1 || cast.kinds.length > 0 ? [...cast.sides, ...cast.kinds] : [];
  const whoms: Whom[] = [
    ...[...(actors ? [undefined] : []), ...cast.names].map((each) => ({
      of: 'who' as const,
      names: each,
      denied: false,
    })),
    ...groups.flatMap((each) => OF_A_GROUP.map((way) => ({ ...way, names: each }))),
  ];
  const choices = whoms.some((each) => keyOf(each) === keyOf(phrase)) ? whoms : [phrase, ...whoms];
  const members = names === undefined ? (actors ?? cast.members.slice(0, 1)) : cast.named(names);
  const offered = readings.filter(({ path, rulebook }) => {
    if (path === field) return true;
    if (path === ROUNDS) return asked && draft.round.length > 0;
    return path === WINNER ? cast.sides.length > 1 : allHave(members, rulebook);
  });

  const set = (changed: Partial<Phrase>): void => {
    const next = { ...phrase, ...changed };
    const usual = usualTest(readings.find(({ path }) => path === next.field) ?? { holds: 'word' });
    const isPlain = asked && (next.test ?? usual).value === true && !next.denied;
    onChange(
      writtenOf({
        ...next,
        test: isPlain ? undefined : (next.test ?? (needsTest(next) ? usual : undefined)),
        howMany: next.howMany ?? (asked && !next.denied ? undefined : usualTest(A_COUNT)),
      }),
    );
  };
  const setField = (path: string): void => {
    const someone = isOfRun(field) && !actors ? cast.names[0] : names;
    const subject = isOfRun(path)
      ? ({ of: 'who', names: undefined, denied: false } as const)
      : { names: someone };
    set({ ...subject, field: path, test: undefined });
  };

  const isFlag = reading?.holds === 'flag';
  const shownTest = test ?? (isFlag && needsTest(phrase) ? usualTest(reading) : undefined);
  return (
    <div className="phrase chips">
      {!isOfRun(field) && choices.length > 1 && (
        <SelectField
          hideLabel
          label={say(FORM.who, { item })}
          options={choices.map((each) => ({
            value: keyOf(each),
            label: each.of === 'who' && each.names ? String(each.names) : summary.whom(each),
            group: each.of === 'who' ? undefined : capitalised(summary.names(each.names ?? [])),
          }))}
          value={keyOf(phrase)}
          onChange={(key) => set({ ...choices.find((each) => keyOf(each) === key) })}
        />
      )}
      <SelectField
        hideLabel
        label={say(FORM.what, { item })}
        options={offered.map(({ path, label, heading }) => ({ value: path, label, group: heading }))}
        value={field}
        onChange={setField}
      />
      {(shownTest || !(isFlag || isOfRun(field))) && (
        <TestFields
          item={item}
          field={reading ?? { path: field, holds: 'word' }}
          test={shownTest}
          none={needsTest(phrase) || isFlag ? undefined : say(FORM.eachValue)}
          onChange={(next) => set({ test: next })}
        />
      )}
      {of === 'count' && (
        <div className="phrase-test">
          <span className="soft small">{say(FORM.ofThem)}</span>
          <TestFields
            positive
            item={say(FORM.howMany, { item })}
            field={A_COUNT}
            test={howMany}
            none={asked && !denied ? say(FORM.eachNumber) : undefined}
            onChange={(next) => set({ howMany: next })}
          />
        </div>
      )}
      {!deniedByWord(phrase) && (denied || test?.kind === 'has' || test?.kind === 'between') && (
        <Checkbox label={say(FORM.opposite)} value={denied} onChange={(next) => set({ denied: next })} />
      )}
    </div>
  );
}
