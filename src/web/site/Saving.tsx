import { type ReactNode, useEffect, useState } from 'react';
import type { Message } from '../../language/message.ts';
import { linkTo } from '../client/address.ts';
import { useShared } from '../client/stored.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { SaveFile } from '../files/SaveFile.tsx';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { Notice } from '../ui/marks.tsx';
import { AutosaveControls } from './AutosaveControls.tsx';
import { pickers, useAutosave } from './autosave.ts';
import { updates } from './host.ts';
import { TEXT } from './messages.ts';
import { useAutosaving, usePlaysUnsaved } from './safeguards.ts';

function useStatus(): [Message, IconName] {
  const { id, table } = useTable();
  const file = useAutosave(id);
  const autosaving = useAutosaving();
  const unsaved = usePlaysUnsaved();
  if (file && file.state !== 'on') return [TEXT.notUpdated, 'warning'];
  if (autosaving) return [TEXT.saving, 'download'];
  if (file || table.unsaved === 0) return [TEXT.inAFile, 'check'];
  return unsaved ? [TEXT.unsavedCount, 'warning'] : [TEXT.onlyHere, 'download'];
}

export function SavingStatus(): ReactNode {
  const say = useText();
  const { table } = useTable();
  const [text, icon] = useStatus();
  return (
    <a className="saving-status line" href={linkTo('files')} data-urgent={icon === 'warning' || undefined}>
      <Icon name={icon} />
      {say(text, { count: table.unsaved })}
    </a>
  );
}

export function SavingOffer(): ReactNode {
  const say = useText();
  const { id, table } = useTable();
  const file = useAutosave(id);
  const unsaved = usePlaysUnsaved();
  return (
    file?.state !== 'on' && (
      <Notice icon="chest" alert>
        <div className="row spread">
          <p>{say(unsaved ? TEXT.offerUnsaved : TEXT.offer, { count: table.unsaved })}</p>
          <SaveFile />
        </div>
      </Notice>
    )
  );
}

export function SavingDetails(): ReactNode {
  const say = useText();
  const { id, table } = useTable();
  const file = useAutosave(id);
  const unsaved = usePlaysUnsaved();
  const cached = useShared(() => updates.state !== 'uncached');
  const [persisted, setPersisted] = useState(false);
  useEffect(() => void (unsaved || navigator.storage.persisted?.().then(setPersisted)), [unsaved]);
  if (unsaved) return <Notice tone="harm">{say(TEXT.unsavedMeans)}</Notice>;
  return (
    <>
      <p>
        {!file && <b>{say(TEXT.count, { count: table.unsaved })} </b>}
        {say(persisted ? TEXT.persisted : TEXT.evictable)}
      </p>
      {pickers.showSaveFilePicker && <AutosaveControls />}
      {cached && <p className="soft small">{say(TEXT.offline)}</p>}
    </>
  );
}
