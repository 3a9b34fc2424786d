import { type ReactNode, useRef, useState } from 'react';
import type { RestoreReport } from '../../api/backups/api.ts';
import type { OpenedFile } from '../../api/files/api.ts';
import { Report } from '../backups/Report.tsx';
import { goTo } from '../client/address.ts';
import { useAttempt } from '../client/attempt.ts';
import { newRequestId } from '../client/draft.ts';
import { useApi } from '../client/http.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

export interface Opening {
  readonly busy: boolean;
  open(file: File): void;
  /** Why it failed, or the question that it has for the GM. */
  readonly outcome: ReactNode;
}

/** Opens a campaign's file and goes to it. `onOpened` is given the campaign that now matches the file. */
export function useOpening(onOpened?: (campaign: string, file: File) => unknown): Opening {
  const say = useText();
  const api = useApi();
  const attempt = useAttempt();
  const [asked, setAsked] = useState<{ file: File; report: RestoreReport }>();

  const open = (file: File, choice?: string): void =>
    attempt.run(async () => {
      const query = new URLSearchParams({
        request: newRequestId(),
        name: file.name,
        ...(choice && { choice }),
      });
      const { id, replacing } = await api<OpenedFile>(`/open?${query}`, { body: file });
      setAsked(replacing && { file, report: replacing });
      if (replacing) return;
      await onOpened?.(id, file);
      goTo('party', { campaign: id });
    });
  const refused = <Refused problem={attempt.problem} />;
  const outcome = asked ? (
    <Dialog title={say(TEXT.further)} onClose={() => setAsked(undefined)}>
      <div className="stack breakable" aria-busy={attempt.busy}>
        <p>{say(TEXT.furtherMeans, { name: asked.file.name })}</p>
        <h3>{say(TEXT.ifReplaced)}</h3>
        <Report report={asked.report} />
        {refused}
      </div>
      <DialogFoot>
        <div className="row end">
          <Button data-autofocus onClick={() => setAsked(undefined)}>
            {say(TEXT.cancel)}
          </Button>
          <Button look="danger" onClick={() => open(asked.file, String(asked.report.lost))}>
            {say(TEXT.replace)}
          </Button>
          <Button look="primary" onClick={() => open(asked.file, 'both')}>
            {say(TEXT.keepBoth)}
          </Button>
        </div>
      </DialogFoot>
    </Dialog>
  ) : (
    refused
  );
  return { open, outcome, busy: attempt.busy };
}

export function OpenFile(): ReactNode {
  const say = useText();
  const picker = useRef<HTMLInputElement>(null);
  const { open, busy, outcome } = useOpening();
  return (
    <>
      <Button icon="upload" aria-busy={busy} onClick={() => picker.current?.click()}>
        {say(TEXT.open)}
      </Button>
      {/* With `accept`, an iPad would grey out a type of file that it does not know. */}
      <input
        ref={picker}
        type="file"
        hidden
        aria-label={say(TEXT.open)}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) open(file);
          target.value = '';
        }}
      />
      {outcome}
    </>
  );
}
