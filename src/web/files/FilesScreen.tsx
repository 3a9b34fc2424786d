import './files.css';
import type { ReactNode } from 'react';
import type { FilesView } from '../../api/files/api.ts';
import { Backups } from '../backups/Backups.tsx';
import { host } from '../client/host.ts';
import { useFetched } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Screen } from '../ui/Screen.tsx';
import { Exports } from './Exports.tsx';
import { FilePanel } from './FilePanel.tsx';
import { Import } from './Import.tsx';
import { TEXT } from './messages.ts';
import { Rulebooks } from './Rulebooks.tsx';

export function FilesScreen(): ReactNode {
  const say = useText();
  const { id, path, table } = useTable();
  const files = useFetched<FilesView>(`${path}/files`, undefined, table.rulebooks).value;
  return (
    <Screen
      title={say(TEXT.title)}
      lead={host.site ? undefined : files && say(TEXT.lead, { file: files.file })}
    >
      <div className="files stack">
        <FilePanel />
        <Import {...files} />
        {files && table.seq > 0 && <Exports exports={files.exports} />}
        <Rulebooks />
        <Backups campaign={id} version={table.seq} />
      </div>
    </Screen>
  );
}
