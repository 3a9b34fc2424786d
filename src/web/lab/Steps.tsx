import { type ReactNode, useState } from 'react';
import type { Step } from '../../api/api.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import { CastContext } from '../forms/CharactersField.tsx';
import { FormField } from '../forms/FormField.tsx';
import { asList, filledIn } from '../forms/values.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { Choices, Group, SelectField, Submittable } from '../ui/fields.tsx';
import { Conditions } from './Conditions.tsx';
import type { WrittenCondition } from './draft.ts';
import { namesIn, stepFields, useEditor } from './editor.ts';
import { withSteps } from './edits.ts';
import { FORM, PARTS } from './messages.ts';
import { useSummary } from './summary.ts';

/** The steps that are played once, or those of a round. */
export function Steps({ part }: { part: 'steps' | 'round' }): ReactNode {
  const say = useText();
  const summary = useSummary();
  const declared = useDeclarations();
  const { draft, change } = useEditor();
  const [editing, setEditing] = useState<number>();
  const steps = draft[part] as readonly Step[];
  const set = (next: readonly Step[]): void => change(withSteps(draft, part, next));
  const list = say(PARTS[part]);

  return (
    <Group label={list} className="stack tight">
      {steps.length > 0 && (
        <ol className="lab-steps stack tight">
          {steps.map((step, index) => {
            const label = declared.step(step.do)?.label ?? step.do;
            const item = `${index + 1}. ${label}`;
            return (
              <li key={item}>
                <Button
                  className="lab-item grow breakable"
                  title={say(FORM.edit, { item })}
                  onClick={() => setEditing(index)}
                >
                  <strong>{item}</strong> <span className="soft small">{summary.step(step)}</span>
                </Button>
                {index > 0 && (
                  <Button
                    look="quiet"
                    icon="up"
                    label={say(FORM.earlier, { item })}
                    onClick={() => set(steps.toSpliced(index, 1).toSpliced(index - 1, 0, step))}
                  />
                )}
                <Button
                  look="quiet"
                  icon="close"
                  label={say(FORM.remove, { item })}
                  onClick={() => set(steps.toSpliced(index, 1))}
                />
              </li>
            );
          })}
        </ol>
      )}
      <div>
        <Button icon="plus" label={say(FORM.addStepTo, { list })} onClick={() => setEditing(steps.length)}>
          {say(FORM.addStep)}
        </Button>
      </div>
      {editing !== undefined && (
        <StepDialog
          title={`${list}: ${editing + 1}`}
          initial={steps[editing]}
          onDone={(step) => set(steps.toSpliced(editing, 1, step))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Group>
  );
}

interface DialogProps {
  readonly title: string;
  readonly initial: Step | undefined;
  onDone(step: Step): void;
  onClose(): void;
}

function StepDialog({ title, initial, onDone, onClose }: DialogProps): ReactNode {
  const say = useText();
  const declared = useDeclarations();
  const { lab, draft } = useEditor();
  const books = draft.characters.flatMap(rulebooksOf);
  const kinds = declared.steps.filter(
    ({ name, owner }) => name in lab.steps && (owner === 'core' || books.includes(owner)),
  );
  const blank = (name: string): Step => {
    const who = declared.step(name)?.who;
    return { do: name, ...((who === 'one' || who === 'some') && { who: namesIn(draft)[0] }) };
  };
  const [opened] = useState(initial ?? blank((kinds.find(({ common }) => common) ?? kinds[0])?.name ?? ''));
  const [step, setStep] = useState(opened);

  const { name: id = step.do, who: takes = 'none', help } = declared.step(step.do) ?? {};
  const who = [step.who ?? []].flat() as string[];
  const fields = stepFields(step.do, lab, declared);
  const conditions = asList<WrittenCondition>(step.if);
  const finish = (): void => {
    const given = fields.flatMap(({ name, form }) => {
      const value = filledIn(form, step[name]);
      return value === undefined
        ? []
        : [[name, form.type === 'die' && typeof value === 'number' ? `d${value}` : value]];
    });
    onDone({
      do: step.do,
      ...(who.length > 0 && { who: who.length === 1 ? who[0] : who }),
      ...Object.fromEntries(given),
      ...(step.answers !== undefined && { answers: step.answers }),
      ...(conditions.length > 0 && { if: conditions }),
    });
    onClose();
  };

  return (
    <Dialog title={title} unsaved={step !== opened} onClose={onClose}>
      <Submittable onSubmit={finish}>
        <SelectField
          hideLabel
          label={say(FORM.step)}
          options={kinds.map(({ name, label, owner }) => ({
            value: name,
            label,
            group: declared.rulebook(owner)?.title ?? say(FORM.common),
          }))}
          value={id}
          onChange={(name) => setStep({ ...blank(name), if: step.if })}
        />
        <p className="aside">{help}</p>
        {takes !== 'none' && (
          <Choices
            label={say(PARTS.characters)}
            options={[...new Set([...namesIn(draft), ...who])].map((name) => ({ value: name, label: name }))}
            value={who}
            onChange={(next) => setStep({ ...step, who: takes.startsWith('one') ? next.slice(-1) : next })}
          />
        )}
        <CastContext value={namesIn(draft)}>
          <div className="fields">
            {fields.map(({ name, form, ...field }) => (
              <FormField
                key={`${step.do} ${name}`}
                {...field}
                form={form}
                // A script writes "d8" where the form's chips hold 8.
                value={
                  form.type === 'die' && form.options
                    ? Number(String(step[name]).replace('d', '')) || undefined
                    : step[name]
                }
                onChange={(value) => setStep({ ...step, [name]: value })}
              />
            ))}
          </div>
        </CastContext>
        <Conditions
          label={say(FORM.onlyIf)}
          items={conditions}
          onChange={(next) => setStep({ ...step, if: next })}
        />
        <Done />
      </Submittable>
    </Dialog>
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
