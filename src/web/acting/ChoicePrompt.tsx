import type { ReactNode } from 'react';
import type { ChoiceView, RollView } from '../../api/api.ts';
import { useAttempt } from '../client/attempt.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { Explanation } from '../ui/Explanation.tsx';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** Asks the choice that a step is waiting for, under what has happened in it so far. */
export function ChoicePrompt({
  request,
  title,
  answers = [],
  choice,
}: RollView & { choice: ChoiceView }): ReactNode {
  const say = useText();
  const { roll } = useTable();
  const attempt = useAttempt();
  const drop = (): void => attempt.run(() => roll(request, { do: 'cancel' }));
  return (
    <Dialog title={title} unsaved onClose={drop}>
      <Explanation sentences={choice.told} />
      <p className="die-needed line breakable" aria-live="polite">
        <span key={answers.length}>
          {choice.name}: {choice.question}
        </span>
      </p>
      <div className="row">
        {choice.options.map(({ option, label }) => (
          <Button
            key={String(option)}
            className="grow"
            // The next question can arrive before the last answer is acknowledged, and a tap until then is not sent.
            aria-disabled={attempt.busy}
            look={option === choice.default ? 'primary' : undefined}
            onClick={() => attempt.run(() => roll(request, { do: 'answer', answers: [...answers, option] }))}
          >
            {label}
          </Button>
        ))}
      </div>
      <DialogFoot>
        <Refused problem={attempt.problem} />
        <div className="row small">
          <Button onClick={drop}>{say(TEXT.dropRoll)}</Button>
        </div>
      </DialogFoot>
    </Dialog>
  );
}
