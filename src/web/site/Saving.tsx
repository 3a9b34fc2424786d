import { type ReactNode, useEffect, useState } from 'react';
import { linkTo } from '../client/address.ts';
import { useShared } from '../client/stored.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { SaveFile } from '../files/SaveFile.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Notice } from '../ui/marks.tsx';
import { updates } from './host.ts';
import { KeptFileControls } from './KeptFileControls.tsx';
import { useKeeping, usePlaysUnsaved } from './keeping.ts';
import { canKeepFile, useKeptFile } from './kept-file.ts';
import { TEXT } from './messages.ts';

export function SavingStatus(): ReactNode {
  useKeeping();
  const say = useText();
  const { id, table } = useTable();
  const [kept, unsaved, count] = [useKeptFile(id), usePlaysUnsaved(), table.unsaved];
  const urgent = kept ? kept.state !== 'kept' : unsaved && count > 0;
  const whileUnsaved = kept ? TEXT.saving : TEXT.onlyHere;
  const text = urgent ? (kept ? TEXT.notKept : TEXT.unsavedCount) : count > 0 ? whileUnsaved : TEXT.inAFile;
  return (
    <a className="saving-status line" href={linkTo('files')} data-urgent={urgent || undefined}>
      <Icon name={urgent ? 'warning' : count > 0 ? 'download' : 'check'} />
      {say(text, { count })}
    </a>
  );
}

export function SavingOffer(): ReactNode {
  const say = useText();
  const { id, table } = useTable();
  const [kept, unsaved] = [useKeptFile(id), usePlaysUnsaved()];
  return (
    kept?.state !== 'kept' && (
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
  const { table } = useTable();
  const unsaved = usePlaysUnsaved();
  const cached = useShared(() => updates.standing !== 'uncached');
  const [persisted, setPersisted] = useState(false);
  useEffect(() => void (unsaved || navigator.storage.persisted?.().then(setPersisted)), [unsaved]);
  if (unsaved) return <Notice tone="harm">{say(TEXT.unsavedMeans)}</Notice>;
  return (
    <>
      <p>
        <b>{say(TEXT.count, { count: table.unsaved })}</b> {say(persisted ? TEXT.persisted : TEXT.evictable)}
      </p>
      {canKeepFile() && <KeptFileControls />}
      {cached && <p className="soft small">{say(TEXT.offline)}</p>}
    </>
  );
}
