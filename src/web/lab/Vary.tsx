import type { ReactNode } from 'react';
import type { Scalar } from '../../api/api.ts';
import type { Language } from '../../language/message.ts';
import { useText } from '../client/text.ts';
import { Choices, SelectField } from '../ui/fields.tsx';
import { Aim } from './Aim.tsx';
import type { WrittenAxis } from './draft.ts';
import { useEditor } from './editor.ts';
import { withAxes } from './edits.ts';
import { PartRows, useBlame } from './Fault.tsx';
import { FORM } from './messages.ts';
import { useSummary } from './summary.ts';
import { TypedField } from './TypedField.tsx';
import { listed, percentOf, rounded, typedValues, valuesIn } from './typed-values.ts';
import { keyOf, optionsOf, suggested, useVariables, type Variable } from './variables.ts';

const MOST_AXES = 2;
const MOST_ECHOED = 12;

const PLAIN = { read: valuesIn, write: typedValues };
const PERCENT = {
  read: (typed: string, language: Language): Scalar[] =>
    valuesIn(typed.replaceAll('%', ''), language).map((each) =>
      typeof each === 'number' ? rounded(each / 100) : each,
    ),
  write: (values: readonly Scalar[], language: Language): string =>
    typedValues(
      values.map((each) => percentOf(each) ?? each),
      language,
    ),
};

function axisFor(variable: Variable | undefined): WrittenAxis {
  return { ...variable?.target, values: variable ? suggested(variable) : [] };
}

export function Vary(): ReactNode {
  const say = useText();
  const { draft, change } = useEditor();
  const variables = useVariables();
  const unvaried = variables.filter(({ key }) => !draft.vary.some((axis) => keyOf(axis) === key));
  const holders = [...new Set(variables.map(({ holder }) => holder))];
  // A fight is most often tuned by how many foes there are.
  const usual = unvaried.findLast(({ target }) => draft.fight && target.field === 'count') ?? unvaried[0];

  return (
    <div className="stack">
      <div className={draft.vary.length < MOST_AXES && usual ? undefined : 'lab-full'}>
        <PartRows part="vary" blank={axisFor(usual)} onChange={(vary) => change(withAxes(draft, vary))}>
          {(axis, item, set, row) => {
            const variable = variables.find(({ key }) => key === keyOf(axis));
            const offered = variables.filter(
              (each) => each.holder === variable?.holder && (each === variable || unvaried.includes(each)),
            );
            // One that is only in the question's text is shown as it is written there.
            const written = [axis.setting, axis.who, axis.field].filter(Boolean).join(' ');
            return (
              <>
                <div className="phrase chips">
                  <SelectField
                    hideLabel
                    label={say(FORM.whose, { item })}
                    options={holders.map((holder) => ({ value: holder, label: holder }))}
                    value={variable?.holder ?? written}
                    onChange={(holder) => {
                      const theirs = unvaried.filter((each) => each.holder === holder);
                      const next = theirs.find(({ label }) => label === variable?.label) ?? theirs[0];
                      if (next) set(axisFor(next));
                    }}
                  />
                  {variable && (
                    <SelectField
                      hideLabel
                      label={say(FORM.what, { item })}
                      options={offered.map(({ key, label, group }) => ({ value: key, label, group }))}
                      value={variable.key}
                      onChange={(chosen) => set(axisFor(variables.find(({ key }) => key === chosen)))}
                    />
                  )}
                </div>
                <Values
                  key={keyOf(axis)}
                  label={say(FORM.values, { item })}
                  row={row}
                  variable={variable}
                  values={listed(axis.values)}
                  onChange={(values) => set({ ...axis, values })}
                />
              </>
            );
          }}
        </PartRows>
      </div>
      {draft.vary.length > 0 && draft.ask.length > 0 && <Aim />}
    </div>
  );
}

interface ValuesProps {
  readonly label: string;
  readonly row: number;
  readonly variable: Variable | undefined;
  readonly values: Scalar[];
  onChange(values: Scalar[]): void;
}

function Values({ label, row, variable, values, onChange }: ValuesProps): ReactNode {
  const say = useText();
  const summary = useSummary();
  const blame = useBlame('vary');
  const options = optionsOf(variable?.form);
  if (options) {
    return (
      <Choices
        hideLabel
        label={label}
        options={options.map((value) => ({ value, label: summary.value(value) }))}
        value={values.map((each) =>
          variable?.form.type === 'die' ? summary.value(each, variable.form) : each,
        )}
        onChange={(chosen) => onChange(options.filter((each) => chosen.includes(each)))}
      />
    );
  }
  const told = values.map((each) => summary.varied(each, variable));
  const echoed = told.length > MOST_ECHOED ? [...told.slice(0, 3), '…', told.at(-1)] : told;
  return (
    <>
      <TypedField
        {...(variable?.isChance ? PERCENT : PLAIN)}
        {...blame(row, 'values')}
        label={label}
        placeholder={say(FORM.valuesHint)}
        value={values}
        onChange={onChange}
      />
      <p className="soft small">{say(FORM.echo, { count: told.length, values: echoed.join(' · ') })}</p>
    </>
  );
}
