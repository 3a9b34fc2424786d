import type { ReactNode } from 'react';
import { BackupWarning } from '../backups/BackupWarning.tsx';
import { host } from '../client/host.ts';
import type { Problem } from '../client/http.ts';
import { useText } from '../client/text.ts';
import { Notice } from '../ui/marks.tsx';
import { Preferences } from '../ui/Preferences.tsx';
import { Screen } from '../ui/Screen.tsx';
import { TEXT } from './messages.ts';

export const FILE_FAULT = 507;

/** The frame of the screens that come before a campaign. */
export function StartFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="start-frame stack">
      <header className="row spread">
        <span className="wordmark line">scarbook</span>
        <Preferences />
      </header>
      <main className="stack">{children}</main>
    </div>
  );
}

export function Disconnected({ problem }: { problem: Problem }): ReactNode {
  const say = useText();
  if (problem.status === FILE_FAULT) return <BackupWarning>{problem.message}</BackupWarning>;
  return (
    <Notice tone="harm" alert>
      {problem.status === 0 ? say(host.site?.noAnswer() ?? TEXT.gone) : problem.message}
    </Notice>
  );
}

/** In place of a table that cannot be opened. */
export function Closed({ problem, children }: { problem: Problem; children?: ReactNode }): ReactNode {
  const say = useText();
  return (
    <StartFrame>
      <Screen title={say(TEXT.closed)}>
        <Disconnected problem={problem} />
        {children}
      </Screen>
    </StartFrame>
  );
}
