import type { ReactNode } from 'react';
import type { Message } from '../../language/message.ts';
import { useAttempt } from '../client/attempt.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { useOpening } from '../files/OpenFile.tsx';
import { fileNameOf } from '../files/SaveFile.tsx';
import { Button } from '../ui/Button.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import {
  autosave,
  type Handle,
  pickers,
  startAutosave,
  stopAutosave,
  useAutosave,
  WRITING,
} from './autosave.ts';
import { AUTOSAVE_STATES, TEXT } from './messages.ts';
import { useSource } from './safeguards.ts';

/** A picker that is closed rejects. */
const unpicked = (): undefined => undefined;

/** How the file that is kept up to date stands, and what can be done about it. */
export function AutosaveControls(): ReactNode {
  const say = useText();
  const { id, table } = useTable();
  const file = useAutosave(id);
  const source = useSource();
  const attempt = useAttempt();
  const opening = useOpening();

  const startWith = async (handle: Handle, content: Blob): Promise<void> => {
    await startAutosave(id, handle, content);
    await autosave(source);
  };
  const pickNew = async (): Promise<void> => {
    // The browser empties a file as it is picked, so the name that it suggests must be no file's.
    const suggestedName = fileNameOf(`${table.title} ${new Date().toLocaleString('sv')}`);
    const handle = await pickers.showSaveFilePicker?.({ suggestedName }).catch(unpicked);
    if (handle) await startWith(handle, new Blob());
  };
  /** The file then follows whichever campaign matches it. */
  const open = async (handle: Handle): Promise<void> => {
    await handle.requestPermission(WRITING);
    const content = await handle.getFile();
    opening.open(content, async (campaign) => {
      if (await file?.handle.isSameEntry(handle)) await stopAutosave(id);
      await startAutosave(campaign, handle, content);
    });
  };
  const pickExisting = async (): Promise<void> => {
    const [handle] = (await pickers.showOpenFilePicker?.().catch(unpicked)) ?? [];
    if (handle) await open(handle);
  };
  const button = (text: Message, work: () => Promise<unknown>): ReactNode => (
    <Button onClick={() => attempt.run(work)}>{say(text)}</Button>
  );
  const remedy = (handle: Handle, state: string): ReactNode => {
    if (state === 'changed') return button(TEXT.openChanged, () => open(handle));
    if (state === 'ahead')
      return button(TEXT.writeOver, async () => startWith(handle, await handle.getFile()));
    return button(TEXT.resume, () => handle.requestPermission(WRITING).then(() => autosave(source)));
  };

  return (
    <div className="stack tight breakable">
      <h3>{say(TEXT.autosave)}</h3>
      {file ? (
        <>
          <Notice {...(file.state === 'on' && { tone: 'good', icon: 'check' })}>
            {say(AUTOSAVE_STATES[file.state], { name: file.handle.name })}
          </Notice>
          <div className="row">
            {file.state !== 'on' && remedy(file.handle, file.state)}
            {button(TEXT.stop, () => stopAutosave(id))}
          </div>
        </>
      ) : (
        <>
          <p className="soft small">{say(TEXT.autosaveMeans)}</p>
          <div className="row">
            {button(TEXT.newFile, pickNew)}
            {button(TEXT.existingFile, pickExisting)}
          </div>
        </>
      )}
      <Refused problem={attempt.problem} />
      {opening.outcome}
    </div>
  );
}
