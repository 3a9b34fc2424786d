import { type ReactNode, useState } from 'react';
import type { Decoded } from '../../api/questions/api.ts';
import { Refusal } from '../../language/refusal.ts';
import { goTo } from '../client/address.ts';
import { useAttempt } from '../client/attempt.ts';
import { useApi } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { FileButton } from '../files/FileButton.tsx';
import { packedIn } from '../link/link.ts';
import { PasteLink } from '../link/PasteLink.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Refused } from '../ui/marks.tsx';
import { runsInHeader } from './file-header.ts';
import { QUESTION_LINK, sentIn } from './link.ts';
import { TEXT } from './messages.ts';
import { showQuestion } from './show.ts';

const LARGEST_FILE = 500_000;

/** Opens a question from a file or a link. */
export function Opening(): ReactNode {
  const say = useText();
  const api = useApi();
  const { id } = useTable();
  const [open, setOpen] = useState(false);
  const { run, busy, problem, clear } = useAttempt();
  const close = (): void => {
    clear();
    setOpen(false);
  };
  const openFile = ([file]: readonly File[]): void =>
    run(async () => {
      if (!file) return;
      if (file.size > LARGEST_FILE) throw new Refusal(TEXT.tooLarge);
      const { text } = await api<Decoded>('/text', { body: file });
      if (text.trim() === '') throw new Refusal(TEXT.emptyFile);
      showQuestion(id, text, runsInHeader(text));
      close();
    });
  const openLink = (link: string): void =>
    run(async () => {
      await sentIn(link);
      goTo('keep', { [QUESTION_LINK.part]: packedIn(QUESTION_LINK, link) });
    });
  return (
    <>
      <Button icon="upload" onClick={() => setOpen(true)}>
        {say(TEXT.open)}
      </Button>
      {open && (
        <Dialog title={say(TEXT.open)} onClose={close}>
          <div>
            <FileButton busy={busy} onChoose={openFile}>
              {say(TEXT.openFile)}
            </FileButton>
          </div>
          <PasteLink onOpen={openLink} />
          <Refused problem={problem} />
        </Dialog>
      )}
    </>
  );
}
