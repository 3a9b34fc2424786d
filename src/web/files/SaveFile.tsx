import type { ReactNode } from 'react';
import { fileWords } from '../../lab/show/file-words.ts';
import { useAttempt } from '../client/attempt.ts';
import { download } from '../client/download.ts';
import { markOf } from '../client/draft.ts';
import { send } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useLanguage, useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

export const EXTENSION = '.scarbook';

export const fileNameOf = (title: string): string => (fileWords(title).join('-') || 'campaign') + EXTENSION;

export function SaveFile(): ReactNode {
  const say = useText();
  const [language] = useLanguage();
  const { path, table } = useTable();
  const attempt = useAttempt();
  const save = async (): Promise<void> => {
    download(fileNameOf(table.title), await (await send(`${path}/file`, language)).blob());
    // The file is saved even if there is no room to note how far it goes.
    await send(`${path}/saved`, language, { method: 'PUT', body: markOf(table) }).catch(() => {});
  };
  return (
    <>
      <Button look="primary" icon="download" aria-busy={attempt.busy} onClick={() => attempt.run(save)}>
        {say(TEXT.save)}
      </Button>
      <Refused problem={attempt.problem} />
    </>
  );
}
