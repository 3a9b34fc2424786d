import { type ReactNode, useState } from 'react';
import type { Form, Step } from '../../api/api.ts';
import { mapValues } from '../../engine/data.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import { useDeclarations } from '../client/declarations.ts';
import { capitalised, useText } from '../client/text.ts';
import { CastContext } from '../forms/CharactersField.tsx';
import { FormField, Rows } from '../forms/FormField.tsx';
import { filledIn, without } from '../forms/values.ts';
import { hasOwnTarget } from '../odds/attack.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { Choices, NumberField, SelectField, Submittable } from '../ui/fields.tsx';
import { blankCondition, ConditionFields } from './Conditions.tsx';
import type { Cast } from './cast.ts';
import type { WrittenCondition } from './draft.ts';
import { useEditor } from './editor.ts';
import { FORM, PARTS } from './messages.ts';
import { stepFields } from './settable.ts';
import type { StepParts } from './step-parts.ts';
import { useSummary } from './summary.ts';
import { TargetFields } from './TargetFields.tsx';
import { percentOf, rounded } from './typed-values.ts';

interface Props {
  readonly title: string;
  readonly place: 'alone' | 'beforeFight' | 'fight';
  readonly initial: StepParts | undefined;
  onDone(parts: StepParts): void;
  onClose(): void;
}

/** Where a step names sides and their members, the question's own are there to be picked. */
function withChoices(form: Form, name: string, sides: readonly string[], cast: Cast): Form {
  if (name === 'side' && form.type === 'text') return { ...form, type: 'choice', options: sides };
  if (name === 'sides' && form.type === 'map')
    return { ...form, item: { type: 'list', item: { type: 'choice', options: cast.names } } };
  if (form.type === 'list') return { ...form, item: withChoices(form.item, '', sides, cast) };
  if (form.type !== 'group') return form;
  return { ...form, fields: mapValues(form.fields, (each, field) => withChoices(each, field, sides, cast)) };
}

export function StepDialog({ title, place, initial, onDone, onClose }: Props): ReactNode {
  const say = useText();
  const summary = useSummary();
  const declared = useDeclarations();
  const { lab, draft, cast } = useEditor();
  const inFight = place === 'fight';
  const books = draft.characters.flatMap(rulebooksOf);
  const kinds = declared.steps.filter(
    ({ name, owner }) =>
      (inFight ? lab.entries.includes(name) : name in lab.steps) &&
      (owner === 'core' || books.includes(owner)),
  );
  const blank = (name: string): StepParts => {
    const takes = declared.step(name)?.who;
    // Only a blow is surely meant for an enemy.
    const isBlow =
      lab.examples.some(({ attack }) => attack?.do === name) || hasOwnTarget(declared.step(name)?.fields);
    if (inFight)
      return { step: { do: name }, target: takes === 'none' ? undefined : isBlow ? 'first' : 'self' };
    return { step: { do: name, ...((takes === 'one' || takes === 'some') && { who: cast.names[0] }) } };
  };
  const [opened] = useState((): StepParts => {
    const opening = place === 'beforeFight' && draft.steps.length === 0 && declared.step('encounter-start');
    const attack = lab.examples.find(({ rulebook }) => inFight && books.includes(rulebook))?.attack?.do;
    const usual =
      opening || kinds.find(({ name, common }) => (attack ? name === attack : common)) || kinds[0];
    return initial ?? { ...blank(usual?.name ?? ''), by: inFight ? cast.sides[0] : undefined };
  });
  const [parts, setParts] = useState(opened);
  const set = (changed: Partial<StepParts>): void => setParts({ ...parts, ...changed });

  const { step, by } = parts;
  const { name: id = step.do, who: takes = 'none', help } = declared.step(step.do) ?? {};
  const who = [step.who ?? []].flat() as string[];
  const actors = [by ?? []].flat();
  const own = stepFields(step.do, lab, declared);
  const aims = inFight && hasOwnTarget(declared.step(step.do)?.fields);
  const fields = own.filter(({ name }) => !(aims && name === 'target'));
  const named = Array.isArray(step.sides) ? step.sides.map(([side]) => String(side)) : cast.sides;
  const newSide = fields.some(({ name }) => name === 'newSide');
  const oneOrList = (names: readonly string[]): string | readonly string[] | undefined =>
    names.length > 1 ? names : names[0];

  const finish = (): void => {
    const given = fields.map(({ name, form }) => {
      const value = filledIn(form, step[name]);
      return [name, form.type === 'die' && typeof value === 'number' ? `d${value}` : value];
    });
    // What has no control, such as `dice` and `answers`, stays.
    const all = Object.entries({ ...step, ...Object.fromEntries(given) });
    onDone({ ...parts, step: Object.fromEntries(all.filter(([, value]) => value !== undefined)) as Step });
    onClose();
  };

  return (
    <Dialog title={title} unsaved={parts !== opened} onClose={onClose}>
      <Submittable onSubmit={finish}>
        {inFight && (
          <Choices
            label={say(FORM.by)}
            options={[...new Set([...cast.sides, ...cast.kinds, ...cast.names, ...actors])].map((each) => ({
              value: each,
              label: cast.names.includes(each) ? each : capitalised(summary.names(each)),
            }))}
            value={actors}
            onChange={(next) => set({ by: oneOrList(next) })}
          />
        )}
        <SelectField
          hideLabel={!inFight}
          label={say(FORM.step)}
          options={kinds.map(({ name, label, owner }) => ({
            value: name,
            label,
            group: declared.rulebook(owner)?.title ?? say(FORM.common),
          }))}
          value={id}
          onChange={(name) => set(blank(name))}
        />
        <p className="aside">{help}</p>
        {inFight && (takes !== 'none' || aims) && (
          <TargetFields parts={parts} named={!aims} needed={aims || !takes.endsWith('none')} onChange={set} />
        )}
        {takes !== 'none' && (!inFight || (!aims && who.length > 0)) && (
          <Choices
            label={say(PARTS.characters)}
            hideLabel={inFight}
            options={[...new Set([...cast.names, ...who])].map((name) => ({ value: name, label: name }))}
            value={who}
            onChange={(next) =>
              set({ step: { ...step, who: oneOrList(takes.startsWith('one') ? next.slice(-1) : next) } })
            }
          />
        )}
        <CastContext value={cast.names}>
          <div className="fields">
            {fields.map(({ name, form, ...field }) => (
              <FormField
                key={`${step.do} ${name}`}
                {...field}
                form={newSide ? form : withChoices(form, name, named, cast)}
                // A script writes "d8" where the form's chips hold 8.
                value={
                  form.type === 'die' && form.options
                    ? Number(String(step[name]).replace('d', '')) || undefined
                    : step[name]
                }
                onChange={(value) => set({ step: { ...step, [name]: value } })}
              />
            ))}
          </div>
        </CastContext>
        <PercentField
          label={say(inFight ? FORM.chanceInFight : FORM.chance)}
          placeholder="100"
          value={parts.chance}
          onChange={(chance) => set({ chance })}
        />
        <Rows<WrittenCondition>
          label={say(FORM.onlyIf)}
          items={parts.if ?? []}
          blank={
            inFight ? without({ ...blankCondition(cast), field: 'standing' }, 'who') : blankCondition(cast)
          }
          onChange={(next) => set({ if: next })}
        >
          {(condition, item, change) => (
            <ConditionFields
              item={item}
              written={condition}
              actors={inFight ? cast.named(by) : undefined}
              onChange={change}
            />
          )}
        </Rows>
        <Done />
      </Submittable>
    </Dialog>
  );
}

interface PercentProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly placeholder?: string;
  readonly value: unknown;
  onChange(chance: number | undefined): void;
}

/** A chance, typed as a percentage. */
export function PercentField({ value, onChange, ...field }: PercentProps): ReactNode {
  return (
    <div className="lab-percent">
      <NumberField
        {...field}
        min={0}
        max={100}
        step="any"
        value={percentOf(value)}
        onChange={(percent) => onChange(percent === undefined ? percent : rounded(percent / 100))}
      />
    </div>
  );
}

export function Done(): ReactNode {
  const say = useText();
  return (
    <DialogFoot>
      <div className="row end">
        <Button look="primary" type="submit">
          {say(FORM.done)}
        </Button>
      </div>
    </DialogFoot>
  );
}
