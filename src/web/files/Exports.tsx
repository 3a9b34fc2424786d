import { type ReactNode, useState } from 'react';
import type { Exported, ExportKind, FilesView } from '../../api/files/api.ts';
import { useAttempt } from '../client/attempt.ts';
import { download } from '../client/download.ts';
import { useApi } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

export function Exports({ exports }: Pick<FilesView, 'exports'>): ReactNode {
  const say = useText();
  const api = useApi();
  const { path } = useTable();
  const attempt = useAttempt();
  const [notes, setNotes] = useState<Exported['notes']>([]);
  const fetchAndSave = async (kind: ExportKind): Promise<void> => {
    const exported = await api<Exported>(`${path}/export/${kind}`);
    // A plain link could not carry the GM's key.
    download(exported.fileName, exported.text, exported.mediaType);
    setNotes(exported.notes);
  };
  return (
    <section className="panel stack" aria-label={say(TEXT.export)} aria-busy={attempt.busy}>
      <h2>{say(TEXT.export)}</h2>
      <ul className="divided">
        {exports.map(({ kind, label }) => (
          <li key={kind} className="line spread">
            {label}
            <Button
              icon="download"
              label={`${say(TEXT.download)}: ${label}`}
              onClick={() => attempt.run(() => fetchAndSave(kind))}
            >
              {say(TEXT.download)}
            </Button>
          </li>
        ))}
      </ul>
      {notes.map((note) => (
        <Notice key={note} alert>
          {note}
        </Notice>
      ))}
      <Refused problem={attempt.problem} />
    </section>
  );
}
