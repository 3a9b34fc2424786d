import type { ReactNode } from 'react';
import { useAddress } from '../client/address.ts';
import type { Attempt } from '../client/attempt.ts';
import type { Problem } from '../client/http.ts';
import { PartyScreen } from '../party/PartyScreen.tsx';
import { Guarded } from '../ui/Guarded.tsx';
import { Refused } from '../ui/marks.tsx';
import { Disconnected } from './Cover.tsx';
import { Spine } from './Spine.tsx';
import { PLAY, STUDY } from './screens.ts';

export function Shell({ connection, attempt }: { connection?: Problem; attempt: Attempt }): ReactNode {
  const name = useAddress().get('screen') ?? 'party';
  const Current = [...PLAY, ...STUDY].find((place) => place.name === name)?.Screen ?? PartyScreen;
  return (
    <div className="shell">
      <Spine current={name} />
      <div className="page">
        {connection && <Disconnected problem={connection} />}
        <main className="stack">
          <Refused problem={attempt.problem} />
          <Guarded key={name}>
            <Current />
          </Guarded>
        </main>
      </div>
    </div>
  );
}
