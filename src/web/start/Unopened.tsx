import { lazy, type ReactNode } from 'react';
import { type Problem, WRONG_KEY } from '../client/http.ts';
import { useText } from '../client/text.ts';
import { OpenFile } from '../files/OpenFile.tsx';
import { Closed, FILE_FAULT, StartFrame } from '../shell/StartFrame.tsx';
import { Guarded } from '../ui/Guarded.tsx';
import { Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { CampaignPicker } from './CampaignPicker.tsx';
import { TEXT } from './messages.ts';

const Backups = lazy(async () => ({ default: (await import('../backups/Backups.tsx')).Backups }));

/** In place of a campaign that cannot be opened: why, and the ways on. */
export function Unopened({ id, problem }: { id: string; problem: Problem }): ReactNode {
  const say = useText();
  if (problem.status !== FILE_FAULT)
    return <Closed problem={problem}>{problem.status !== WRONG_KEY && <CampaignPicker stuck />}</Closed>;
  return (
    <StartFrame>
      <Screen title={say(TEXT.unopened)}>
        <div className="breakable">
          <Refused problem={problem} />
        </div>
        <Guarded>
          <Backups campaign={id} />
        </Guarded>
        <div className="row breakable">
          <OpenFile />
        </div>
        <CampaignPicker stuck />
      </Screen>
    </StartFrame>
  );
}
