import { type ReactNode, useState } from 'react';
import { accessKey } from '../client/address.ts';
import { useAttempt } from '../client/attempt.ts';
import { useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Refused } from '../ui/marks.tsx';
import { Codes } from './Codes.tsx';
import { TEXT } from './messages.ts';
import { Revoke } from './Revoke.tsx';
import type { Sharing } from './sharing.ts';

export function GmPhone({ sharing }: { sharing: Sharing }): ReactNode {
  const say = useText();
  const { id } = useTable();
  const attempt = useAttempt();
  const [showing, setShowing] = useState(false);
  const { gmPhone, change } = sharing;
  const name = say(TEXT.theGm);
  const show = (): void => attempt.run(() => change('PUT', '/gm-phone').then(() => setShowing(true)));
  return (
    <section className="panel stack tight" aria-label={say(TEXT.gmPhone)}>
      <h2>{say(TEXT.gmPhone)}</h2>
      <p>{say(TEXT.gmPhoneMeans)}</p>
      <div className="row">
        <Button icon="phone" onClick={show}>
          {say(TEXT.code)}
        </Button>
        {gmPhone && (
          <Revoke
            name={name}
            own={gmPhone.endsWith(`=${accessKey()}`)}
            revoke={() => change('DELETE', '/gm-phone')}
          />
        )}
      </div>
      <Refused problem={attempt.problem} />
      {showing && gmPhone && (
        <Codes
          title={say(TEXT.gmOnly)}
          links={[{ label: capitalised(name), path: `${gmPhone}&campaign=${id}` }]}
          sharing={sharing}
          onClose={() => setShowing(false)}
        />
      )}
    </section>
  );
}
