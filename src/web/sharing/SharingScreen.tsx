import './sharing.css';
import type { ReactNode } from 'react';
import { useText } from '../client/text.ts';
import { Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { GmPhone } from './GmPhone.tsx';
import { Hidden } from './Hidden.tsx';
import { Links } from './Links.tsx';
import { TEXT } from './messages.ts';
import { Switch } from './Switch.tsx';
import { useSharing } from './sharing.ts';

export function SharingScreen(): ReactNode {
  const say = useText();
  const { sharing, problem } = useSharing();
  return (
    <Screen title={say(TEXT.title)} lead={say(TEXT.lead)}>
      <Refused problem={problem} />
      {sharing && (
        <div className="sharing stack">
          <div className="stack">
            <div className="panel">
              <Switch sharing={sharing} />
            </div>
            <Links sharing={sharing} />
          </div>
          <div className="stack">
            <Hidden />
            <GmPhone sharing={sharing} />
          </div>
        </div>
      )}
    </Screen>
  );
}
