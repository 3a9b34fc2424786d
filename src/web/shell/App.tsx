import './shell.css';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Declarations } from '../../api/api.ts';
import type { CampaignList } from '../../api/campaigns/api.ts';
import { LockDialog } from '../backups/LockDialog.tsx';
import { Restored, useRestored } from '../backups/Report.tsx';
import { linkTo, useAddress } from '../client/address.ts';
import { DeclarationsContext, declared } from '../client/declarations.ts';
import { useFetched } from '../client/http.ts';
import { OpenCampaign } from './OpenCampaign.tsx';
import { Closed, StartFrame } from './StartFrame.tsx';

export function App(): ReactNode {
  const address = useAddress();
  const named = address.get('campaign');
  const [restarts, setRestarts] = useState(0);
  const [restored, setRestored] = useRestored();
  const declarations = useFetched<Declarations>('/declarations', undefined, restarts);
  const list = useFetched<CampaignList>(named ? null : '/campaigns');
  const known = useMemo(() => declarations.value && declared(declarations.value), [declarations.value]);
  const problem = declarations.problem ?? list.problem;
  const opened = list.value?.opened;

  // With its campaign in the address, a tab stays on it even if the server is restarted on another.
  useEffect(() => {
    if (opened)
      location.replace(
        linkTo(address.get('screen') ?? 'party', { ...Object.fromEntries(address), campaign: opened }),
      );
  }, [opened, address]);

  if (!known || !named) return problem && <Closed problem={problem} />;
  return (
    <DeclarationsContext value={known}>
      {/* A restored campaign is opened afresh, once its report has been read. */}
      {restored ? (
        <StartFrame>
          <Restored report={restored} onClose={() => setRestored(undefined)} />
        </StartFrame>
      ) : (
        <OpenCampaign key={named} id={named} onReconnect={() => setRestarts((count) => count + 1)} />
      )}
      <LockDialog />
    </DeclarationsContext>
  );
}
