import { type ReactNode, useState } from 'react';
import { type Attempt, useAttempt } from '../client/attempt.ts';
import { useForm } from '../client/form.ts';
import { useApi } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { ImportDialog, type PendingImport, previewOf } from './ImportDialog.tsx';

export interface ImportEnds {
  /** The campaign has what the files brought. */
  onDone(): void;
  onCancel?(): void;
}

interface Importing extends Pick<Attempt, 'busy' | 'problem'> {
  read(files: readonly File[]): void;
  /** What the files would bring, once they have been read. */
  readonly dialog: ReactNode;
}

/** Reads files, and imports them on the GM's word. `name` is that of its form. */
export function useImporting(name: string, { onDone, onCancel }: ImportEnds): Importing {
  const api = useApi();
  const { path, table } = useTable();
  const { busy, problem, run } = useAttempt();
  const [pending, setPending] = useState<PendingImport>();
  // The files are too large for a draft, which here only keeps the import from landing twice.
  const form = useForm(name, null, { onDone });

  const read = (chosen: readonly File[]): void =>
    run(async () => {
      // Copies, since a browser will not send a file again once it has been edited.
      const files = await Promise.all(
        chosen.map(async (file) => new File([await file.arrayBuffer()], file.name)),
      );
      setPending({ files, preview: await previewOf(api, path, files, {}), seq: table.seq });
      form.open(null);
    });
  const discard = (): void => {
    form.discard();
    onCancel?.();
  };
  const dialog = pending && form.isOpen && <ImportDialog pending={pending} form={{ ...form, discard }} />;
  return { busy, problem, read, dialog };
}
