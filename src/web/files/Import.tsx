import { type DragEvent, type ReactNode, useState } from 'react';
import type { FilesView } from '../../api/files/api.ts';
import { goTo } from '../client/address.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { ProseField } from '../ui/fields.tsx';
import { Refused } from '../ui/marks.tsx';
import { FileButton } from './FileButton.tsx';
import { useImporting } from './importing.tsx';
import { TEXT } from './messages.ts';
import { campaignFileIn, useOpening } from './OpenFile.tsx';

export function Import({ formats, sample }: Partial<FilesView>): ReactNode {
  const say = useText();
  const importing = useImporting('import', { onDone: () => goTo('party') });
  const opening = useOpening();
  const [pasted, setPasted] = useState('');
  const [dragging, setDragging] = useState(false);

  const read = (chosen: readonly File[]): void => {
    const saved = campaignFileIn(chosen);
    if (saved) opening.open(saved);
    else if (chosen.length > 0) importing.read(chosen);
  };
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
      aria-busy={importing.busy || opening.busy}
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
      <Refused problem={importing.problem} />
      {opening.outcome}
      {importing.dialog}
    </section>
  );
}
