import type { ReactNode } from 'react';
import type { Form, Scalar } from '../../api/api.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Rows } from '../forms/FormField.tsx';
import { Button } from '../ui/Button.tsx';
import { type ChoiceOption, Choices, Group, SelectField } from '../ui/fields.tsx';
import type { QuestionDraft, Target } from './draft.ts';
import { fieldsOf, isScalar, namesIn, stepFields, useEditor, useList, useSettings } from './editor.ts';
import { FORM, PARTS, TEXT } from './messages.ts';
import { useSummary } from './summary.ts';
import { TypedField } from './TypedField.tsx';
import { listed, typedValues, valuesIn } from './typed-values.ts';

const MOST_AXES = 2;

/** Something that can be varied, and its value now. */
interface Variable extends ChoiceOption<string> {
  readonly label: string;
  readonly target: Target;
  readonly form?: Form;
  readonly now?: unknown;
}

function keyOf({ setting, who, step, repeatStep, field }: Target): string {
  return JSON.stringify([setting, who, step, repeatStep, field]);
}

function optionsOf(form: Form | undefined): Scalar[] | undefined {
  if (form?.type === 'flag') return [false, true];
  if (form?.type === 'choice') return [...form.options];
  return form?.type === 'die' ? form.options?.map((sides) => `d${sides}`) : undefined;
}

/** Values to start from: every option, or the number and its neighbours. */
function suggested({ form, now = form?.default }: Variable): Scalar[] {
  const options = optionsOf(form);
  if (options) return options;
  if (form?.type === 'die') return [typeof now === 'number' ? `d${now}` : String(now ?? 'd6')];
  if (typeof now !== 'number') return now === undefined ? [1, 2, 3] : [String(now)];
  const { min = 0, max = Infinity } = form?.type === 'number' ? form : {};
  return [now - 1, now, now + 1].filter((value) => value >= min && value <= max);
}

function useVariables(): Variable[] {
  const say = useText();
  const declared = useDeclarations();
  const { lab, draft } = useEditor();
  const books = ['links', ...draft.characters.flatMap(rulebooksOf)];
  const ofSteps = (part: 'steps' | 'round', key: 'step' | 'repeatStep'): Omit<Variable, 'value'>[] =>
    draft[part].flatMap((step, index) =>
      stepFields(String(step.do), lab, declared)
        .filter(isScalar)
        .map(({ name, label, form }) => ({
          label: `${index + 1}. ${declared.step(String(step.do))?.label}: ${label}`,
          group: say(PARTS[part]),
          target: { [key]: index + 1, field: name },
          form,
          now: step[name],
        })),
    );
  const settings = useSettings().filter(({ owner }) => books.includes(owner));
  return [
    ...settings.map((each) => ({ ...each, group: say(FORM.settingGroup), target: { setting: each.name } })),
    ...ofSteps('steps', 'step'),
    ...ofSteps('round', 'repeatStep'),
    ...namesIn(draft).flatMap((who) =>
      fieldsOf(who, lab.numbers, draft).map(({ path, label }) => ({
        label: `${who}: ${label}`,
        group: who,
        target: { who, field: path },
      })),
    ),
  ].map((each) => ({ ...each, value: keyOf(each.target) }));
}

export function Vary(): ReactNode {
  const say = useText();
  const summary = useSummary();
  const { draft } = useEditor();
  const variables = useVariables();
  const axisFor = (variable: Variable | undefined): QuestionDraft['vary'][number] => ({
    ...variable?.target,
    values: variable ? suggested(variable) : [],
  });
  const unvaried = variables.find(({ value }) => !draft.vary.some((axis) => keyOf(axis) === value));

  return (
    <div className={draft.vary.length < MOST_AXES && unvaried ? undefined : 'lab-full'}>
      <Rows {...useList('vary')} blank={axisFor(unvaried)}>
        {(axis, item, set) => {
          const options = optionsOf(variables.find(({ value }) => value === keyOf(axis))?.form);
          const label = say(FORM.values, { item });
          return (
            <div className="stack tight">
              <SelectField
                hideLabel
                label={say(FORM.what, { item })}
                options={variables}
                value={keyOf(axis)}
                onChange={(key) => set(axisFor(variables.find(({ value }) => value === key)))}
              />
              {options ? (
                <Choices
                  hideLabel
                  label={label}
                  options={options.map((value) => ({ value, label: summary.value(value) }))}
                  value={listed(axis.values)}
                  onChange={(chosen) =>
                    set({ ...axis, values: options.filter((each) => chosen.includes(each)) })
                  }
                />
              ) : (
                <TypedField
                  label={label}
                  placeholder={say(FORM.valuesHint)}
                  value={listed(axis.values)}
                  read={valuesIn}
                  write={typedValues}
                  onChange={(values) => set({ ...axis, values })}
                />
              )}
            </div>
          );
        }}
      </Rows>
    </div>
  );
}

/** For each setting that varies, a button for each of its values. Adopting one is a step, with its undo. */
export function Adoption(): ReactNode {
  const say = useText();
  const summary = useSummary();
  const { take } = useTable();
  const { draft } = useEditor();
  const variables = useVariables();
  return draft.vary.map((axis) => {
    const { label, form, now } = variables.find(({ value }) => value === keyOf(axis)) ?? {};
    if (axis.setting === undefined || !label) return null;
    const [owner = '', name = ''] = axis.setting.split('.');
    return (
      <Group key={axis.setting} label={`${say(TEXT.adoption)} · ${label}`} className="row">
        {[...new Set(listed(axis.values))].map((each) => {
          const value = summary.value(each, form);
          const inForce = value === summary.value(now, form);
          return (
            <Button
              key={value}
              icon={inForce ? 'check' : undefined}
              look={inForce ? 'quiet' : undefined}
              aria-disabled={inForce}
              onClick={() => inForce || take({ do: 'settings', [owner]: { [name]: each } })}
            >
              {say(inForce ? TEXT.inForce : TEXT.adopt, { value })}
            </Button>
          );
        })}
      </Group>
    );
  });
}
