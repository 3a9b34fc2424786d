import './site.css';
import { lazy, type ReactNode, useState } from 'react';
import { NOT_LOADED } from '../../hosts/browser/tab/connection.ts';
import { useShared } from '../client/stored.ts';
import { useText } from '../client/text.ts';
import { App } from '../shell/App.tsx';
import { StartFrame } from '../shell/StartFrame.tsx';
import { Button } from '../ui/Button.tsx';
import { Guarded } from '../ui/Guarded.tsx';
import { Notice } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { apart, connection, updates } from './host.ts';
import { TEXT } from './messages.ts';

const LinkedQuestion = lazy(async () => ({
  default: (await import('../questions/LinkedQuestion.tsx')).LinkedQuestion,
}));
const Page = apart ? LinkedQuestion : App;

/** The table, once it can store or the GM has chosen to do without. */
export function Site(): ReactNode {
  const storing = useShared(() => connection.storing);
  return (
    <>
      {storing !== 'unsaved' && <UpdateOffer />}
      <Guarded>{typeof storing === 'string' ? <Page /> : <CannotStore failure={storing.refused} />}</Guarded>
    </>
  );
}

/** A step's dialog is modal, so this cannot be pressed in mid-step. */
function UpdateOffer(): ReactNode {
  const say = useText();
  const outdated = useShared(() => updates.state === 'outdated');
  const [declined, setDeclined] = useState(false);
  return (
    outdated &&
    !declined && (
      <aside className="update-offer row" aria-label={say(TEXT.update)}>
        <p role="status">{say(TEXT.newVersion)}</p>
        <div className="row">
          <Button look="primary" onClick={() => updates.take()}>
            {say(TEXT.update)}
          </Button>
          <Button onClick={() => setDeclined(true)}>{say(TEXT.later)}</Button>
        </div>
      </aside>
    )
  );
}

function CannotStore({ failure }: { failure: string }): ReactNode {
  const say = useText();
  const why = !isSecureContext
    ? TEXT.insecure
    : failure === 'QuotaExceededError'
      ? TEXT.noRoom
      : TEXT.blocked;
  const loaded = failure !== NOT_LOADED;
  const playUnsaved = (): void => {
    // The address may name a campaign that was stored, or that ended with the last page.
    location.replace('#');
    connection.playUnsaved();
  };
  return (
    <StartFrame>
      <Screen title={say(loaded ? TEXT.cannotStore : TEXT.cannotStart)}>
        <Notice tone="harm" alert>
          {say(loaded ? why : TEXT.notLoaded)}
        </Notice>
        {loaded && <p>{say(TEXT.unsavedMeans)}</p>}
        <div className="row">
          {loaded && (
            <Button look="primary" className="grand" onClick={playUnsaved}>
              {say(TEXT.playUnsaved)}
            </Button>
          )}
          <Button className="grand" onClick={() => location.reload()}>
            {say(TEXT.tryAgain)}
          </Button>
        </div>
      </Screen>
    </StartFrame>
  );
}
