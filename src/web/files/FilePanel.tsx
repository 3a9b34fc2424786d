import type { ReactNode } from 'react';
import { host } from '../client/host.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { TEXT } from './messages.ts';
import { OpenFile } from './OpenFile.tsx';
import { SaveFile } from './SaveFile.tsx';

export function FilePanel(): ReactNode {
  const say = useText();
  const started = useTable().table.seq > 0;
  return (
    <section className="panel stack campaign-file" aria-label={say(TEXT.campaignFile)}>
      <h2>{say(TEXT.campaignFile)}</h2>
      <p>{say(TEXT.campaignFileMeans)}</p>
      <div className="row breakable">
        {started && <SaveFile />}
        <OpenFile />
      </div>
      {started && host.site && <host.site.SavingDetails />}
    </section>
  );
}
