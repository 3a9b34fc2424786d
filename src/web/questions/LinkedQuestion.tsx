import '../lab/lab.css';
import { type ReactNode, useMemo } from 'react';
import type { Declarations, TableView } from '../../api/api.ts';
import type { LabView } from '../../api/odds/api.ts';
import { scriptText } from '../../lab/show/script.ts';
import { useAttempt } from '../client/attempt.ts';
import { DeclarationsContext, declared } from '../client/declarations.ts';
import { newRequestId } from '../client/draft.ts';
import { useFetched } from '../client/http.ts';
import { type OpenTable, TableContext } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Question } from '../lab/Question.tsx';
import { fragmentFor } from '../link/link.ts';
import { StartFrame } from '../shell/StartFrame.tsx';
import { Button } from '../ui/Button.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { useSending } from './CopyLink.tsx';
import { QUESTION_LINK, type Sent } from './link.ts';
import { TEXT } from './messages.ts';
import { lacking, openingSteps, useSent } from './sent.ts';
import type { Work } from './work.ts';

/** A question that was sent as a link. The page's backend is its own and in memory, so nothing is stored. */
export function LinkedQuestion(): ReactNode {
  const say = useText();
  const { sent, problem } = useSent();
  const usual = useFetched<Declarations>(sent ? '/declarations' : null);
  return (
    <StartFrame>
      <Screen title={say(TEXT.sentTitle)} lead={!problem && say(TEXT.sentLead)}>
        <Refused problem={problem ?? usual.problem} />
        {problem && <a href="./">{say(TEXT.toFront)}</a>}
        {sent && usual.value && (
          <InMemory sent={sent} known={usual.value.rulebooks.map(({ name }) => name)} />
        )}
        {!problem && !usual.problem && !usual.value && <p role="status">{say(TEXT.loading)}</p>}
      </Screen>
    </StartFrame>
  );
}

const noStep = (): Promise<never> => Promise.reject(new Error('A linked question takes no step'));

/** The builder reads a campaign, so one is made with the link's rulebooks. */
function InMemory({ sent, known }: { sent: Sent; known: readonly string[] }): ReactNode {
  const say = useText();
  const request = useMemo(newRequestId, []);
  const made = useFetched<{ id: string }>('/campaigns', { request, steps: openingSteps(sent, known) });
  const path = made.value && `/campaigns/${made.value.id}`;
  const table = useFetched<TableView>(path ? `${path}/table` : null);
  const declarations = useFetched<Declarations>(path ? `${path}/declarations` : null);
  const lab = useFetched<LabView>(path ? `${path}/lab` : null);
  const original = useMemo(() => ({ text: scriptText(sent.question), simulate: sent.simulate }), [sent]);
  if (!path || !table.value || !declarations.value || !lab.value)
    return <Refused problem={made.problem ?? table.problem ?? declarations.problem ?? lab.problem} />;

  const missing = lacking(sent, known);
  const open: OpenTable = {
    // Deflate ends in a checksum, so each link has its own edits.
    id: `linked-${location.hash.slice(-16)}`,
    path,
    table: table.value,
    connected: true,
    device: null,
    post: noStep,
    roll: noStep,
    take: () => {},
  };
  return (
    <TableContext value={open}>
      <DeclarationsContext value={declared(declarations.value, table.value.rulebooks)}>
        {missing.length > 0 && <Notice alert>{say(TEXT.lacking, { names: missing.join(', ') })}</Notice>}
        <Question start="link" lab={lab.value} original={original} linked={(work) => <Keep work={work} />} />
      </DeclarationsContext>
    </TableContext>
  );
}

/** Hands the question as it now stands to the page that has the campaigns. */
function Keep({ work: { question, now } }: { work: Work }): ReactNode {
  const say = useText();
  const gather = useSending();
  const { run, busy, problem } = useAttempt();
  const keep = (): void =>
    run(async () => {
      const text = JSON.stringify(await gather(question ?? {}, now.simulate));
      location.hash = await fragmentFor({ ...QUESTION_LINK, screen: 'keep' }, text);
    });
  return (
    <>
      <Button look="primary" icon="chest" disabled={!question} aria-busy={busy} onClick={keep}>
        {say(TEXT.keepIt)}
      </Button>
      <Refused problem={problem} />
    </>
  );
}
