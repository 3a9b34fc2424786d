import './files.css';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useText } from '../client/text.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Refused } from '../ui/marks.tsx';
import { type ImportEnds, useImporting } from './importing.tsx';
import { TEXT } from './messages.ts';
import { campaignFileIn, useOpening } from './OpenFile.tsx';

type Props = Required<ImportEnds> & { readonly files: readonly File[] };

/** A dialog that imports these files, over any screen. */
export function ImportFiles(props: Props): ReactNode {
  const saved = campaignFileIn(props.files);
  return saved ? <Opening {...props} file={saved} /> : <Importing {...props} />;
}

function Opening({ file, onDone, onCancel }: Props & { readonly file: File }): ReactNode {
  const say = useText();
  const { open, busy, outcome } = useOpening();
  const start = useEffectEvent((chosen: File) => open(chosen, async () => onDone()));
  useEffect(() => start(file), [file]);
  return (
    <Dialog title={say(TEXT.open)} onClose={onCancel}>
      <div className="stack breakable" aria-busy={busy}>
        <p>{file.name}</p>
        {outcome}
      </div>
    </Dialog>
  );
}

function Importing({ files, ...ends }: Props): ReactNode {
  const say = useText();
  const { read, problem, dialog } = useImporting('files', ends);
  const start = useEffectEvent(read);
  useEffect(() => start(files), [files]);

  if (!problem) return dialog;
  return (
    <Dialog title={say(TEXT.import)} onClose={ends.onCancel}>
      <Refused problem={problem} />
    </Dialog>
  );
}
