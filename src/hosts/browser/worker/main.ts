/** Every worker starts here, so that the backend and the odds share the code of the rules. */

import type { TaskKind } from '../../../api/odds/runner.ts';

type Listener = (message: never) => void;

const listener: Promise<Listener> =
  self.name === 'backend'
    ? import('./backend.ts').then(({ onTabMessage }) => onTabMessage)
    : import('./odds.ts').then(({ oddsListener }) => oddsListener(self.name as TaskKind));

// A rejection would not reach whoever started this worker, as an error does.
listener.catch(reportError);
addEventListener('message', async ({ data }) => (await listener)(data as never));
