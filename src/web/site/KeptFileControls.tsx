import type { ReactNode } from 'react';
import { useAttempt } from '../client/attempt.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { useOpening } from '../files/OpenFile.tsx';
import { fileNameOf } from '../files/save.ts';
import { Button } from '../ui/Button.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { useSave } from './keeping.ts';
import { adoptFile, chooseFile, forgetFile, resumeFile, updateFile, useKeptFile } from './kept-file.ts';
import { KEPT_STATES, TEXT } from './messages.ts';

/** How the kept file stands, and what can be done about it. */
export function KeptFileControls(): ReactNode {
  const say = useText();
  const { id, table } = useTable();
  const [kept, save, attempt] = [useKeptFile(id), useSave(), useAttempt()];
  const opening = useOpening(async (campaign, file) => {
    if (!kept) return;
    // The file follows the campaign that now matches it, which may be a second one.
    await forgetFile(id);
    await adoptFile(campaign, kept.handle, file);
    await updateFile(campaign);
  });
  const button = (text: typeof TEXT.stop, work: () => Promise<unknown>): ReactNode => (
    <Button onClick={() => attempt.run(work)}>{say(text)}</Button>
  );
  const state = kept?.state;
  return (
    <div className="stack tight breakable">
      {kept && (
        <Notice {...(state === 'kept' && { tone: 'good', icon: 'check' })}>
          {say(KEPT_STATES[kept.state], { name: kept.handle.name })}
        </Notice>
      )}
      <div className="row">
        {(state === 'paused' || state === 'failed') && button(TEXT.resume, () => resumeFile(id, save))}
        {kept &&
          state === 'changed' &&
          button(TEXT.openChanged, () => kept.handle.getFile().then(opening.open))}
        {button(kept ? TEXT.chooseAnother : TEXT.keepFile, () => chooseFile(id, fileNameOf(table), save))}
        {kept && button(TEXT.stop, () => forgetFile(id))}
      </div>
      <Refused problem={attempt.problem} />
      {opening.outcome}
    </div>
  );
}
