import type { ReactNode } from 'react';
import { useAttempt } from '../client/attempt.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';
import type { Sharing } from './sharing.ts';

export function Switch({ sharing }: { sharing: Sharing }): ReactNode {
  const say = useText();
  const attempt = useAttempt();
  const { on, origin, origins } = sharing;
  return (
    <div className="stack tight">
      <div className="row spread">
        <h2 aria-live="polite">
          <Icon name={on ? 'eye' : 'hidden'} /> {say(on ? TEXT.on : TEXT.off)}
        </h2>
        <Button
          look={on ? undefined : 'primary'}
          onClick={() => attempt.run(() => sharing.change('PUT', '', { on: !on }))}
        >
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
    </div>
  );
}
