import { type ReactNode, useState } from 'react';
import { useAttempt } from '../client/attempt.ts';
import type { Problem } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';
import type { Sharing } from './sharing.ts';

export function Switch({ sharing }: { sharing: Sharing }): ReactNode {
  const say = useText();
  const attempt = useAttempt();
  const { on, origin, origins } = sharing;
  const [asking, setAsking] = useState(false);
  const overNetwork = origins.includes(location.origin);
  /** Turning it off over the network cuts off the answer too. */
  const unlessCutOff = (problem: Problem): void => {
    if (!overNetwork || problem.status !== 0) throw problem;
  };
  const flip = (): void => {
    setAsking(false);
    attempt.run(() => sharing.change('PUT', '', { on: !on }).catch(unlessCutOff));
  };
  const { connected } = useTable();
  // What the page last heard may be the opposite of the truth. The notice above it says what happened.
  if (!connected) return <p className="aside">{say(TEXT.outOfReach)}</p>;
  return (
    <div className="stack tight">
      <div className="row spread">
        <h2 aria-live="polite">
          <Icon name={on ? 'eye' : 'hidden'} /> {say(on ? TEXT.on : TEXT.off)}
        </h2>
        <Button look={on ? undefined : 'primary'} onClick={overNetwork ? () => setAsking(true) : flip}>
          {say(on ? TEXT.turnOff : TEXT.turnOn)}
        </Button>
      </div>
      {on && !origin ? (
        <Notice alert>{say(TEXT.moved)}</Notice>
      ) : (
        <p>{origin ? say(TEXT.onMeans, { origin }) : say(TEXT.offMeans)}</p>
      )}
      <p className="soft small">{say(TEXT.unencrypted)}</p>
      {origin && origins.length > 1 && (
        <SelectField
          label={say(TEXT.address)}
          options={origins.map((value) => ({ value, label: value }))}
          value={origin}
          onChange={sharing.chooseOrigin}
        />
      )}
      <Refused problem={attempt.problem} />
      {asking && (
        <Confirm
          title={say(TEXT.turnOffTitle)}
          yes={say(TEXT.turnOff)}
          onConfirm={flip}
          onClose={() => setAsking(false)}
        >
          <p>{say(TEXT.turnOffMeans)}</p>
        </Confirm>
      )}
    </div>
  );
}
