import './shell.css';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Declarations } from '../../server/api.ts';
import type { Bookcase } from '../../server/campaigns/api.ts';
import { linkTo, useAddress } from '../client/address.ts';
import { DeclarationsContext, declared } from '../client/declarations.ts';
import { useAnswer } from '../client/http.ts';
import { Closed } from './Cover.tsx';
import { OpenCampaign } from './OpenCampaign.tsx';

export function App(): ReactNode {
  const address = useAddress();
  const named = address.get('campaign');
  const [restarts, setRestarts] = useState(0);
  const declarations = useAnswer<Declarations>('/declarations', undefined, restarts);
  const bookcase = useAnswer<Bookcase>(named ? null : '/campaigns');
  const known = useMemo(() => declarations.value && declared(declarations.value), [declarations.value]);
  const problem = declarations.problem ?? bookcase.problem;
  const opened = bookcase.value?.opened;

  // With its campaign in the address, a tab stays on it even if the server is restarted on another.
  useEffect(() => {
    if (opened) location.replace(linkTo(address.get('screen') ?? 'party', { campaign: opened }));
  }, [opened, address]);

  if (!known || !named) return problem && <Closed problem={problem} />;
  return (
    <DeclarationsContext value={known}>
      <OpenCampaign key={named} id={named} onReconnect={() => setRestarts((count) => count + 1)} />
    </DeclarationsContext>
  );
}
