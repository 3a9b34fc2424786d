import { type ReactNode, useState } from 'react';
import type { Data, StoredRulebook } from '../../api/api.ts';
import type { Secrets } from '../../api/questions/api.ts';
import { useAttempt } from '../client/attempt.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useApi } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { useEditor } from '../lab/editor.ts';
import { LinkDialog } from '../link/LinkDialog.tsx';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { SAVED } from './edits.ts';
import { QUESTION_LINK, rulebooksUsed, type Sent, sentOf } from './link.ts';
import { TEXT } from './messages.ts';
import { type Secret, secretsIn } from './secrets.ts';
import type { Work } from './work.ts';

/** Returns the way to gather what a question's link carries. */
export function useSending(): (question: Data, simulate?: number) => Promise<Sent> {
  const api = useApi();
  const { path } = useTable();
  const { rulebooks } = useDeclarations();
  return async (question, simulate) => {
    const uses = rulebooksUsed(
      question,
      rulebooks.map(({ name }) => name),
    );
    const needsOwn = rulebooks.some(({ name, stored }) => stored && uses.includes(name));
    return sentOf(question, simulate, uses, needsOwn ? await api<StoredRulebook[]>(`${path}/rulebooks`) : []);
  };
}

/** The link is not made until the GM has read of any secret that it would hold. */
export function CopyLink({ work: { question, now, start } }: { work: Work }): ReactNode {
  const say = useText();
  const api = useApi();
  const gather = useSending();
  const { lab } = useEditor();
  const { path, table } = useTable();
  const { rulebooks } = useDeclarations();
  const { run, busy, problem } = useAttempt();
  const [link, setLink] = useState<{ sent: Sent; secrets: readonly Secret[] }>();
  const close = (): void => setLink(undefined);
  const prepare = (): void =>
    run(async () => {
      if (!question) return;
      const [sent, known] = await Promise.all([
        gather(
          { ...(start.startsWith(SAVED) && { title: start.slice(SAVED.length) }), ...question },
          now.simulate,
        ),
        api<Secrets>(`${path}/secrets`),
      ]);
      setLink({ sent, secrets: secretsIn(sent.question, table, known, lab) });
    });
  const own = rulebooks.filter(
    ({ name, added, stored }) => (added || stored) && link?.sent.uses.includes(name),
  );
  const titles = (some: typeof own): string => some.map(({ title }) => title).join(', ');
  const data = titles(own.filter(({ stored }) => stored));
  const code = titles(own.filter(({ stored }) => !stored));

  return (
    <>
      <Button icon="link" disabled={!question} aria-busy={busy} onClick={prepare}>
        {say(TEXT.copyLink)}
      </Button>
      <Refused problem={problem} />
      {link && link.secrets.length > 0 && (
        <Confirm
          title={say(
            link.secrets.every(({ why }) => why === 'copy') ? TEXT.mayHoldSecrets : TEXT.holdsSecrets,
          )}
          yes={say(TEXT.copyAnyway)}
          onClose={close}
          onConfirm={() => setLink({ ...link, secrets: [] })}
        >
          <p>{say(TEXT.secretsMean)}</p>
          <ul className="divided breakable">
            {[...new Set(link.secrets.map((secret) => say(TEXT.secret, secret)))].map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Confirm>
      )}
      {link?.secrets.length === 0 && (
        <LinkDialog
          atOnce
          title={say(TEXT.linkTitle)}
          kind={QUESTION_LINK}
          text={JSON.stringify(link.sent)}
          toServer={TEXT.linkToServer}
          onClose={close}
        >
          {code && <Notice alert>{say(TEXT.needsCode, { titles: code })}</Notice>}
          <p>
            {say(TEXT.linkHolds)} {data && say(TEXT.linkHoldsRulebooks, { titles: data })}
          </p>
        </LinkDialog>
      )}
    </>
  );
}
