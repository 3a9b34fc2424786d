import { type ReactNode, useState } from 'react';
import type { RollView } from '../../api/api.ts';
import type { RollMove } from '../../api/steps/api.ts';
import { signed } from '../../language/message.ts';
import { useAttempt } from '../client/attempt.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { NumberField, Submittable } from '../ui/fields.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** A larger die's face is typed. */
const MOST_BUTTONS = 30;

const FUDGE_FACES = [-1, 0, 1];

/** Asks for each die of a step that is waiting for the table's. */
export function DiePrompt({ request, title, dice, needs, cancelled }: RollView): ReactNode {
  const say = useText();
  const { roll } = useTable();
  const attempt = useAttempt();
  const [typed, setTyped] = useState<number>();
  const go = (move: RollMove): void =>
    attempt.run(() => {
      setTyped(undefined);
      return roll(request, move);
    });
  const enter = (face: number): void => go({ do: 'enter', dice: [...dice, face] });
  const drop = (): void => go({ do: 'cancel' });
  const numbered =
    needs && needs.sides <= MOST_BUTTONS ? Array.from({ length: needs.sides }, (_, index) => index + 1) : [];

  return (
    <Dialog
      title={say(TEXT.roll, { title })}
      unsaved={needs !== null && (dice.length > 0 || typed !== undefined)}
      onClose={drop}
    >
      {needs ? (
        <>
          <p className="die-needed line breakable" aria-live="polite">
            <Icon name="die" />
            <span key={dice.length}>{needs.text}</span>
          </p>
          <div className="faces">
            {(needs.fudge ? FUDGE_FACES : numbered).map((face) => (
              <Button key={face} tabIndex={-1} aria-disabled={attempt.busy} onClick={() => enter(face)}>
                {needs.fudge ? signed(face) : face}
              </Button>
            ))}
          </div>
          <Submittable className="fields" onSubmit={() => typed !== undefined && enter(typed)}>
            <NumberField
              required
              min={needs.fudge ? -1 : 0}
              label={say(TEXT.face, { sides: needs.fudge ? 'F' : needs.sides })}
              value={typed}
              onChange={setTyped}
            />
            <Button type="submit" className="short">
              {say(TEXT.enter)}
            </Button>
          </Submittable>
          {dice.length > 0 && (
            <div className="row spread">
              <span className="soft">{say(TEXT.rolled, { faces: dice.join(', ') })}</span>
              <Button look="quiet" icon="undo" onClick={() => go({ do: 'enter', dice: dice.slice(0, -1) })}>
                {say(TEXT.lastFace)}
              </Button>
            </div>
          )}
        </>
      ) : (
        <Notice alert>{cancelled}</Notice>
      )}
      <DialogFoot>
        <Refused problem={attempt.problem} />
        <div className="row spread small">
          <Button onClick={drop}>{say(TEXT.dropRoll)}</Button>
          {needs && (
            <Button
              icon="die"
              onClick={() => go({ do: 'roll-rest', dice: typed === undefined ? dice : [...dice, typed] })}
            >
              {say(TEXT.rollRest)}
            </Button>
          )}
        </div>
      </DialogFoot>
    </Dialog>
  );
}

/** Offers to take over each roll or choice that another screen is being asked for. */
export function RollsElsewhere(): ReactNode {
  const say = useText();
  const { table, device, roll } = useTable();
  const attempt = useAttempt();
  return table.pending
    .filter((each) => each.device !== device && (each.needs || each.choice))
    .map(({ request, title, choice }) => (
      <Notice key={request} tone="plain" icon="die">
        <div className="row spread roll-elsewhere">
          <span>{attempt.problem?.message ?? say(TEXT.rollElsewhere, { title, choice: !!choice })}</span>
          <Button className="small" onClick={() => attempt.run(() => roll(request, { do: 'take-over' }))}>
            {say(TEXT.takeOver, { choice: !!choice })}
          </Button>
        </div>
      </Notice>
    ));
}
