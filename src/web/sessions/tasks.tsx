import './sessions.css';
import type { ReactNode } from 'react';
import type { CharacterView, ClosingTask, RulebookDeclaration } from '../../api/api.ts';
import { StepButton } from '../acting/StepButton.tsx';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { StepOdds } from '../odds/index.tsx';
import { matching, valuesOf } from '../rulebooks/when.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { TEXT } from './messages.ts';

/** A task with its step's id, and those for whom it is still to be done. */
interface DueTask extends ClosingTask {
  readonly owner: string;
  readonly due: readonly CharacterView[];
}

export function tasksOf({ name, screens }: RulebookDeclaration, party: readonly CharacterView[]): DueTask[] {
  return (screens.betweenSessions?.tasks ?? []).map((task) => {
    const step = `${name}.${task.step}`;
    const due = matching(task.when ?? {}, party, name).filter(({ offers }) => offers.includes(step));
    return { ...task, step, owner: name, due };
  });
}

export function TaskSteps({ task: { owner, step, due, nobody, each, all } }: { task: DueTask }): ReactNode {
  const say = useText();
  const { take } = useTable();
  const label = (character: CharacterView): string => say(each, valuesOf(character, owner));
  if (due.length === 0) return <p className="aside">{say(nobody)}</p>;
  if (!all) {
    return due.map((character) => (
      <div key={character.id}>
        <StepButton step={step} character={character} look="primary" icon="quill">
          {label(character)}
        </StepButton>
      </div>
    ));
  }
  const forAll = { do: step, who: due.map(({ name }) => name) };
  return (
    <>
      <p>{due.map(label).join(', ')}</p>
      <StepOdds steps={[forAll]} />
      <div>
        <Button look="primary" icon="die" onClick={() => take(forAll)}>
          {say(all)}
        </Button>
      </div>
    </>
  );
}

/** One of the numbered things to do as a session ends. */
export function SessionTask(props: { title: string; done?: boolean; children: ReactNode }): ReactNode {
  const { title, done, children } = props;
  const say = useText();
  return (
    <li className="session-task" data-done={done || undefined}>
      <div className="stack tight">
        <h2>
          {title}
          {done && (
            <span className="session-task-done">
              <Icon name="check" />
              <span className="spoken">{say(TEXT.done)}</span>
            </span>
          )}
        </h2>
        {children}
      </div>
    </li>
  );
}
