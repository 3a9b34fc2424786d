import './sharing.css';
import { type ReactNode, useState } from 'react';
import { accessKey } from '../client/address.ts';
import { useAttempt } from '../client/attempt.ts';
import { host } from '../client/host.ts';
import { useRulebooksInUse, useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Codes } from './Codes.tsx';
import { Links } from './Links.tsx';
import { TEXT } from './messages.ts';
import { Revoke } from './Revoke.tsx';
import { Switch } from './Switch.tsx';
import { type Sharing, useSharing } from './sharing.ts';
import { TableScreen } from './TableScreen.tsx';

export function SharingScreen(): ReactNode {
  return host.site ? <WithoutServer /> : <WithServer />;
}

function WithoutServer(): ReactNode {
  const say = useText();
  return (
    <Screen title={say(TEXT.title)}>
      <div className="sharing stack">
        <div className="stack">
          <TableScreen />
        </div>
        <Hidden />
      </div>
    </Screen>
  );
}

function WithServer(): ReactNode {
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

function Hidden(): ReactNode {
  const say = useText();
  const { table, take } = useTable();
  const neverShown = useRulebooksInUse().flatMap(({ screens }) => screens.neverShown ?? []);
  const people = table.characters
    .filter(({ offers }) => offers.includes('reveal'))
    .map(({ name, npc, revealed }) => ({
      name,
      about: say(npc && !revealed ? TEXT.unmet : TEXT.news),
      reveal: { do: 'reveal', who: name },
    }));
  const secrets = [...table.secrets.map((each) => ({ ...each, name: capitalised(each.name) })), ...people];
  return (
    <section className="panel stack tight" aria-label={say(TEXT.hidden)}>
      <h2>{say(TEXT.hidden)}</h2>
      {secrets.length === 0 ? (
        <p className="aside">{say(TEXT.nothingHidden)}</p>
      ) : (
        <ul className="sharing-list divided">
          {secrets.map(({ name, about, reveal }) => (
            <li key={name + about} className="row">
              <div>
                <h3>{name}</h3>
                <p className="soft small">{about}</p>
              </div>
              {reveal && (
                <Button icon="eye" label={`${say(TEXT.reveal)}: ${name}`} onClick={() => take(reveal)}>
                  {say(TEXT.reveal)}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      <p className="soft small">{[TEXT.neverShown, ...neverShown].map((each) => say(each)).join(' ')}</p>
    </section>
  );
}

function GmPhone({ sharing }: { sharing: Sharing }): ReactNode {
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
