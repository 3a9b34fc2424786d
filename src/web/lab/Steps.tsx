import { type ReactNode, useState } from 'react';
import type { Data } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Group } from '../ui/fields.tsx';
import { useEditor } from './editor.ts';
import { withSteps } from './edits.ts';
import { Fault } from './Fault.tsx';
import { headingOf } from './faults.ts';
import { FORM } from './messages.ts';
import { StepDialog } from './StepDialog.tsx';
import { joined, partsOf } from './step-parts.ts';
import { useSummary } from './summary.ts';

/** The steps that are played once, those of a round, or the entries of a fight. */
export function Steps({ part, children }: { part: 'steps' | 'round'; children?: ReactNode }): ReactNode {
  const say = useText();
  const summary = useSummary();
  const declared = useDeclarations();
  const { draft, change } = useEditor();
  const [editing, setEditing] = useState<number>();
  const steps = draft[part];
  const inFight = part === 'round' && draft.fight;
  const read = steps.map((each) => partsOf(each, inFight, declared));
  const set = (next: readonly Data[]): void => change(withSteps(draft, part, next));
  const list = headingOf(part, draft, say);

  return (
    <Group label={list} className="stack tight">
      {children}
      {steps.length > 0 && (
        <ol className="lab-steps stack tight">
          {read.map((parts, index) => {
            const item = summary.item(parts, index);
            return (
              <li key={item}>
                <Button
                  className="lab-item grow breakable"
                  title={say(FORM.edit, { item })}
                  onClick={() => setEditing(index)}
                >
                  <strong>{item}</strong> <span className="soft small">{summary.step(parts)}</span>
                </Button>
                {index > 0 && (
                  <Button
                    look="quiet"
                    icon="up"
                    label={say(FORM.earlier, { item })}
                    onClick={() =>
                      set(steps.toSpliced(index, 1).toSpliced(index - 1, 0, steps[index] as Data))
                    }
                  />
                )}
                <Button
                  look="quiet"
                  icon="close"
                  label={say(FORM.remove, { item })}
                  onClick={() => set(steps.toSpliced(index, 1))}
                />
                <Fault part={part} row={index} />
              </li>
            );
          })}
        </ol>
      )}
      <Fault part={part} />
      <div>
        <Button icon="plus" label={say(FORM.addStepTo, { list })} onClick={() => setEditing(steps.length)}>
          {say(FORM.addStep)}
        </Button>
      </div>
      {editing !== undefined && (
        <StepDialog
          title={`${list}: ${editing + 1}`}
          place={inFight ? 'fight' : part === 'steps' && draft.fight ? 'beforeFight' : 'alone'}
          initial={read[editing]}
          onDone={(parts) => set(steps.toSpliced(editing, 1, joined(parts, inFight, declared)))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Group>
  );
}
