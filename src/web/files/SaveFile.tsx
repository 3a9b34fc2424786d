import type { ReactNode } from 'react';
import { useAttempt } from '../client/attempt.ts';
import { download } from '../client/download.ts';
import { useTable } from '../client/table.ts';
import { useLanguage, useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';
import { fileNameOf, saveFile } from './save.ts';

export function SaveFile(): ReactNode {
  const say = useText();
  const [language] = useLanguage();
  const open = useTable();
  const attempt = useAttempt();
  const save = (): void =>
    attempt.run(() => saveFile(open, language, (file) => download(fileNameOf(open.table), file)));
  return (
    <>
      <Button look="primary" icon="download" aria-busy={attempt.busy} onClick={save}>
        {say(TEXT.save)}
      </Button>
      <Refused problem={attempt.problem} />
    </>
  );
}
