/** Every worker starts here, so that the backend and the odds share the code of the rules. */

import type { TaskKind } from '../../../api/odds/runner.ts';
import type { Crashed } from '../protocol.ts';

type Listener = (message: never) => void;

const loading: Promise<Listener> =
  self.name === 'backend'
    ? import('./backend.ts').then(({ onTabMessage }) => onTabMessage)
    : import('./odds.ts').then(({ oddsListener }) => oddsListener(self.name as TaskKind));

// Told, and not thrown: a load also fails when the page reloads, and then nobody is left to catch it.
const listener = loading.catch(({ message }: Error) => postMessage({ crashed: message } satisfies Crashed));
addEventListener('message', async ({ data }) => (await listener)?.(data as never));
