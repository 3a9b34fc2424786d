import './start.css';
import type { ReactNode } from 'react';
import type { CampaignList, CampaignSummary } from '../../api/campaigns/api.ts';
import { useTimeOf } from '../backups/Report.tsx';
import { goTo, linkTo, useAddress } from '../client/address.ts';
import { useAttempt } from '../client/attempt.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useApi, useFetched } from '../client/http.ts';
import { useText } from '../client/text.ts';
import { TEXT as SHELL } from '../shell/messages.ts';
import { Button } from '../ui/Button.tsx';
import { Badge, Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

interface Props {
  /** The list is read again when this changes. */
  readonly version?: unknown;
  /** The page's campaign cannot be opened, so a new one is offered here. */
  readonly stuck?: boolean;
}

/** The campaigns to switch among. */
export function CampaignPicker({ version, stuck }: Props): ReactNode {
  const say = useText();
  const api = useApi();
  const attempt = useAttempt();
  const current = useAddress().get('campaign');
  const { value } = useFetched<CampaignList>('/campaigns', undefined, [version, attempt.busy]);
  if (!value) return null;

  const toggle = ({ id, archived }: CampaignSummary): void =>
    attempt.run(async () => {
      const body = { archived: !archived };
      const { opened } = await api<CampaignList>(`/campaigns/${id}/archived`, { method: 'PUT', body });
      if (id === current && !archived) goTo('campaigns', { campaign: opened });
    });
  const list = (campaigns: readonly CampaignSummary[]): ReactNode => (
    <ul className="campaign-list breakable">
      {campaigns.map((each) => (
        <CampaignItem key={each.id} campaign={each} onToggle={() => toggle(each)} />
      ))}
    </ul>
  );
  const active = value.campaigns.filter(({ started, archived }) => started && !archived);
  const archived = value.campaigns.filter(({ started, archived }) => started && archived);
  return (
    (stuck || active.length + archived.length > 0) && (
      <section className="stack">
        <h2 className="ruled">{say(TEXT.yours)}</h2>
        <Refused problem={attempt.problem} />
        {list(active)}
        {stuck && <a href={linkTo('party', { campaign: value.blank })}>{say(TEXT.startAnother)}</a>}
        {archived.length > 0 && (
          <details className="archive">
            <summary>{say(TEXT.archived, { count: archived.length })}</summary>
            {list(archived)}
          </details>
        )}
      </section>
    )
  );
}

function CampaignItem(props: { campaign: CampaignSummary; onToggle(): void }): ReactNode {
  const say = useText();
  const timeOf = useTimeOf();
  const { rulebook } = useDeclarations();
  const current = useAddress().get('campaign');
  const { id, title, file, characters, rulebooks, fault, archived, latest } = props.campaign;
  const name = title || say(SHELL.untitled);
  const toggle = say(archived ? TEXT.bringBack : TEXT.archive);
  const about = [
    say(TEXT.characters, { count: characters }),
    ...rulebooks.map((each) => rulebook(each)?.title),
  ];
  return (
    <li className="panel stack tight">
      <div className="row spread">
        <h3>
          <a href={linkTo('party', { campaign: id })}>{name}</a>
        </h3>
        {fault ? (
          <Badge tone="harm">{say(TEXT.cannotOpen)}</Badge>
        ) : (
          id === current && <Badge tone="good">{say(TEXT.open)}</Badge>
        )}
      </div>
      {!fault && <p>{about.join(' · ')}</p>}
      {latest && (
        <p className="soft small">{say(TEXT.latest, { count: latest.seq, time: timeOf(latest.at) })}</p>
      )}
      <p className="soft small">{fault ?? file}</p>
      <Button icon={archived ? 'undo' : 'chest'} label={`${toggle}: ${name}`} onClick={props.onToggle}>
        {toggle}
      </Button>
    </li>
  );
}
