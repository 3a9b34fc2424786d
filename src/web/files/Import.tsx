import { type DragEvent, type ReactNode, useState } from 'react';
import type { FilesView } from '../../api/files/api.ts';
import { goTo } from '../client/address.ts';
import { useAttempt } from '../client/attempt.ts';
import { useForm } from '../client/form.ts';
import { useApi } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { ProseField } from '../ui/fields.tsx';
import { Refused } from '../ui/marks.tsx';
import { FileButton } from './FileButton.tsx';
import { ImportDialog, type PendingImport, previewOf } from './ImportDialog.tsx';
import { TEXT } from './messages.ts';
import { useOpening } from './OpenFile.tsx';
import { EXTENSION } from './SaveFile.tsx';

export function Import({ formats, sample }: Partial<FilesView>): ReactNode {
  const say = useText();
  const api = useApi();
  const { path, table } = useTable();
  const attempt = useAttempt();
  const opening = useOpening();
  const [pasted, setPasted] = useState('');
  const [dragging, setDragging] = useState(false);
  const [pending, setPending] = useState<PendingImport>();
  // The files are too large for a draft, which here only keeps the import from landing twice.
  const form = useForm('import', null, { onDone: () => goTo('party') });

  const read = (chosen: readonly File[]): void =>
    attempt.run(async () => {
      const [first] = chosen;
      if (!first) return;
      if (chosen.length === 1 && first.name.toLowerCase().endsWith(EXTENSION)) return opening.open(first);
      // Copies, since a browser will not send a file again once it has been edited.
      const files = await Promise.all(
        chosen.map(async (file) => new File([await file.arrayBuffer()], file.name)),
      );
      const preview = await previewOf(api, path, files, {});
      setPending({ files, preview, seq: table.seq });
      form.open(null);
    });
  const drag = (event: DragEvent): void => {
    // Dragged text goes into the box by itself.
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') read([...event.dataTransfer.files]);
  };

  return (
    <section
      className="panel stack"
      aria-label={say(TEXT.import)}
      aria-busy={attempt.busy || opening.busy}
      data-dragging={dragging || undefined}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <h2>{say(TEXT.import)}</h2>
      <p>
        {formats} {say(TEXT.previewFirst)}
      </p>
      <ProseField
        label={say(TEXT.paste)}
        placeholder={sample}
        spellCheck={false}
        value={pasted}
        onChange={setPasted}
      />
      <div className="row spread">
        <FileButton multiple onChoose={read}>
          {say(TEXT.choose)}
        </FileButton>
        <Button
          look="primary"
          disabled={pasted.trim() === ''}
          onClick={() => read([new File([pasted], 'pasted')])}
        >
          {say(TEXT.preview)}
        </Button>
      </div>
      <Refused problem={attempt.problem} />
      {opening.outcome}
      {pending && form.isOpen && <ImportDialog pending={pending} form={form} />}
    </section>
  );
}
