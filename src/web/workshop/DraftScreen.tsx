import './workshop.css';
import { lazy, type ReactNode, useEffect, useMemo, useState } from 'react';
import type { TextFault } from '../../api/workshop/api.ts';
import { summaryOf } from '../../script/document.ts';
import { goTo, linkTo, useAddress } from '../client/address.ts';
import { download } from '../client/download.ts';
import { usePreference, useStored } from '../client/stored.ts';
import { useLanguage, useText } from '../client/text.ts';
import { FaultList } from '../editor/FaultList.tsx';
import { AddRulebook } from '../files/AddRulebook.tsx';
import { LinkDialog } from '../link/LinkDialog.tsx';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/fields.tsx';
import { Guarded } from '../ui/Guarded.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Empty, Notice, Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { useAnswer } from './answer.ts';
import { BlanksForm } from './BlanksForm.tsx';
import { type OpenDraft, useDraft } from './drafts.ts';
import { Findings } from './Findings.tsx';
import { RULEBOOK_LINK } from './link.ts';
import { TEXT } from './messages.ts';
import { TrialPane } from './TrialPane.tsx';

const RulebookEditor = lazy(async () => ({ default: (await import('./RulebookEditor.tsx')).RulebookEditor }));

const TYPING_MS = 250;

/** One draft: its text or its form, and beside that its card. A narrow screen shows one at a time. */
export function DraftScreen(): ReactNode {
  const id = useAddress().get('draft') ?? '';
  return <KnownDraft key={id} id={id} />;
}

function KnownDraft({ id }: { id: string }): ReactNode {
  const say = useText();
  const { text, ...draft } = useDraft(id);
  return (
    <>
      <a className="back-to-drafts" href={linkTo('workshop')}>
        ← {say(TEXT.workshop)}
      </a>
      {text === undefined ? (
        <Screen title={say(TEXT.workshop)}>
          <Notice alert>{say(TEXT.noDraft)}</Notice>
        </Screen>
      ) : (
        <Panes id={id} text={text} {...draft} />
      )}
    </>
  );
}

function Panes({ id, text, stored, change }: OpenDraft & { id: string; text: string }): ReactNode {
  const say = useText();
  const [language] = useLanguage();
  const [writing, setWriting] = usePreference<'form' | 'text'>('workshopPane', 'form');
  const [trying, setTrying] = useState(false);
  const [sought, setSought] = useState<TextFault>();
  const [dialog, setDialog] = useState<'link' | 'add'>();
  const { title = say(TEXT.untitled), name = 'rulebook' } = useMemo(
    () => summaryOf(text, language),
    [text, language],
  );

  const { value: faults = [], problem, fresh } = useAnswer('faults', text, TYPING_MS);
  const known = fresh && !problem;
  const sound = known && faults.length === 0;
  const [good, setGood] = useStored<string | null>(sessionStorage, `scarbook.trial-${id}.text`, null);
  useEffect(() => void (sound && setGood(text)), [sound, text, setGood]);

  const show = (pane: typeof writing | 'try'): void => {
    setTrying(pane === 'try');
    if (pane !== 'try') setWriting(pane);
  };
  const seek = (fault: TextFault): void => {
    show('text');
    setSought({ ...fault });
  };
  const panes = (['form', 'text', 'try'] as const).map((value) => ({ value, label: say(TEXT[value]) }));

  return (
    <Screen
      title={title}
      actions={
        <>
          <Button icon="download" onClick={() => download(`${name}.yaml`, text, 'application/yaml')}>
            {say(TEXT.saveFile)}
          </Button>
          <Button icon="link" onClick={() => setDialog('link')}>
            {say(TEXT.shareLink)}
          </Button>
          <Button look="primary" disabled={faults.length > 0} onClick={() => setDialog('add')}>
            {say(TEXT.addToCampaign)}
          </Button>
        </>
      }
    >
      {!stored && (
        <Notice tone="harm" alert>
          {say(TEXT.unstored)}
        </Notice>
      )}
      <div className="pane-tabs">
        <Choice
          label={say(TEXT.pane)}
          hideLabel
          className="chips joined"
          options={panes}
          value={trying ? 'try' : writing}
          onChange={show}
        />
      </div>
      <div className="panes" data-trying={trying || undefined}>
        <div className="writing">
          <div className="writing-head row spread">
            <Choice
              label={say(TEXT.pane)}
              hideLabel
              className="chips joined"
              options={panes.slice(0, 2)}
              value={writing}
              onChange={show}
            />
            {writing === 'text' && <p className="soft small">{say(TEXT.keys)}</p>}
          </div>
          {writing === 'form' && <BlanksForm text={text} onChange={change} />}
          {/* It stays while the form shows, so that Ctrl+Z can take back what either did. */}
          <div className="text-pane" hidden={writing !== 'text'}>
            <Guarded>
              <RulebookEditor
                text={text}
                faults={known ? faults : undefined}
                sought={sought}
                onChange={change}
              />
            </Guarded>
          </div>
          <section className="errors" aria-label={say(TEXT.errors)} aria-busy={!fresh}>
            <Refused problem={problem} />
            <p role="status" className={faults.length > 0 ? 'harm' : 'good'}>
              {!problem && (fresh || good !== null || faults.length > 0) && (
                <>
                  <Icon name={faults.length > 0 ? 'warning' : 'check'} />{' '}
                  {say(TEXT.errorCount, { count: faults.length })}
                </>
              )}
            </p>
            {faults.length > 0 && <FaultList faults={faults} onSeek={seek} />}
          </section>
        </div>
        <div className="trying stack">
          {faults.length > 0 && good === null && <Empty icon="party">{say(TEXT.noCard)}</Empty>}
          <Guarded>
            {good !== null && <TrialPane draft={id} text={good} outdated={faults.length > 0} />}
          </Guarded>
          <Findings text={text} sound={sound} onSeek={seek} />
        </div>
      </div>
      {dialog === 'link' && (
        <LinkDialog
          title={say(TEXT.shareLink)}
          kind={RULEBOOK_LINK}
          text={text}
          toServer={TEXT.linkToServer}
          onClose={() => setDialog(undefined)}
        >
          <p>{say(TEXT.linkHolds)}</p>
        </LinkDialog>
      )}
      {dialog === 'add' && (
        <AddRulebook text={text} onDone={() => goTo('party')} onCancel={() => setDialog(undefined)} />
      )}
    </Screen>
  );
}
