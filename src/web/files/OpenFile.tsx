import { type ReactNode, useState } from 'react';
import type { RestoreReport } from '../../api/backups/api.ts';
import type { OpenedFile } from '../../api/files/api.ts';
import { Report } from '../backups/Report.tsx';
import { goTo } from '../client/address.ts';
import { useAttempt } from '../client/attempt.ts';
import { newRequestId } from '../client/draft.ts';
import { useApi } from '../client/http.ts';
import { useStored } from '../client/stored.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { FileButton } from './FileButton.tsx';
import { TEXT } from './messages.ts';
import { EXTENSION } from './SaveFile.tsx';

/** Given the campaign that now matches the file. */
type OnOpened = (campaign: string) => Promise<void>;

export interface Opening {
  readonly busy: boolean;
  open(file: File, onOpened?: OnOpened): void;
  /** Why it failed, or the question that it has for the GM. */
  readonly outcome: ReactNode;
}

interface Asked {
  readonly name: string;
  readonly gained: number;
  readonly report: RestoreReport;
  choose(choice: string): void;
}

type Opened = (OpenedFile & { readonly name: string }) | undefined;

const useOpened = (): [Opened, (opened: Opened) => void] =>
  useStored<Opened>(sessionStorage, 'scarbook.opened', undefined);

/** What the last file did to a campaign that was here already. It stays until the next step. */
export function OpenedNotice(): ReactNode {
  const say = useText();
  const { id, table } = useTable();
  const [opened] = useOpened();
  if (opened?.id !== id || opened.entries !== table.seq || opened.gained === opened.entries) return null;
  return (
    <Notice tone="good" icon="check" alert>
      <span className="breakable">{say(TEXT.opened, { name: opened.name, gained: opened.gained })}</span>
    </Notice>
  );
}

/** A campaign's file is opened, where any others are imported. */
export function campaignFileIn([file, ...others]: readonly File[]): File | undefined {
  return others.length === 0 && file?.name.toLowerCase().endsWith(EXTENSION) ? file : undefined;
}

/** Opens a campaign's file and goes to it. */
export function useOpening(): Opening {
  const say = useText();
  const api = useApi();
  const attempt = useAttempt();
  const [asked, setAsked] = useState<Asked>();
  const [, setOpened] = useOpened();

  const open = (file: File, onOpened?: OnOpened, choice?: string): void =>
    attempt.run(async () => {
      const { name } = file;
      const query = new URLSearchParams({ request: newRequestId(), name, ...(choice && { choice }) });
      const opened = await api<OpenedFile>(`/open?${query}`, { body: file });
      const { id, gained, replacing: report } = opened;
      setAsked(report && { name, gained, report, choose: (chosen) => open(file, onOpened, chosen) });
      if (report) return;
      await onOpened?.(id);
      setOpened({ ...opened, name });
      goTo('party', { campaign: id });
    });
  const refused = <Refused problem={attempt.problem} />;
  const outcome = asked ? (
    <Dialog title={say(asked.gained > 0 ? TEXT.parted : TEXT.further)} onClose={() => setAsked(undefined)}>
      <div className="stack breakable" aria-busy={attempt.busy}>
        <p>
          {say(TEXT.furtherMeans, { name: asked.name, gained: asked.gained, lost: asked.report.lost ?? 0 })}
        </p>
        <h3>{say(TEXT.ifReplaced)}</h3>
        <Report report={{ ...asked.report, last: null }} />
        {refused}
      </div>
      <DialogFoot>
        <div className="row end">
          <Button data-autofocus onClick={() => setAsked(undefined)}>
            {say(TEXT.cancel)}
          </Button>
          <Button look="danger" onClick={() => asked.choose(String(asked.report.lost))}>
            {say(TEXT.replace)}
          </Button>
          <Button look="primary" onClick={() => asked.choose('both')}>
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
  const { open, busy, outcome } = useOpening();
  return (
    <>
      <FileButton busy={busy} onChoose={([file]) => file && open(file)}>
        {say(TEXT.open)}
      </FileButton>
      {outcome}
    </>
  );
}
