/** The worker that holds the campaigns, and answers the API for every tab. */

import initSqlite from '@sqlite.org/sqlite-wasm';
import { FAULTS } from '../../../api/odds/messages.ts';
import type { StartThread } from '../../../api/odds/queue.ts';
import type { ThreadEvent } from '../../../api/odds/runner.ts';
import { cached } from '../../../engine/data.ts';
import { browserApi } from '../api.ts';
import {
  type BackendSetup,
  type Call,
  type Crashed,
  channelOf,
  type Started,
  type ThreadWanted,
} from '../protocol.ts';
import { poolDisk } from '../store/disk.ts';
import { memoryPool, storedPool } from '../store/pool.ts';
import { callHandler } from './calls.ts';

// Our own messages say what went wrong. The file systems that are turned off would each start a worker.
const quiet = (): void => {};
Object.assign(globalThis, {
  sqlite3ApiConfig: {
    warn: quiet,
    error: quiet,
    disable: { vfs: { kvvfs: true, opfs: true, 'opfs-wl': true } },
  },
});
const sqlite3 = await initSqlite();

/** A browser sets no limit on a worker's memory, so the solver's limit on states is the only one. */
const startThread: StartThread = ({ kind }, onEvent, onFailure) => {
  const { port1: port, port2 } = new MessageChannel();
  postMessage({ thread: kind, port: port2 } satisfies ThreadWanted, { transfer: [port2] });
  port.onmessage = ({ data }: MessageEvent<ThreadEvent | Crashed>) =>
    'crashed' in data
      ? onFailure({ message: FAULTS.crashed, values: { cause: data.crashed } })
      : onEvent(data);
  return {
    postMessage: (task) => port.postMessage(task),
    terminate() {
      port.onmessage = null;
      port.postMessage(null);
    },
  };
};

let take: ReturnType<typeof callHandler> | undefined;

async function start({ directory, channels, backend }: BackendSetup): Promise<Started> {
  const pool = directory ? await storedPool(sqlite3, directory) : memoryPool(sqlite3);
  await pool.reserve();
  const api = browserApi(poolDisk(sqlite3, pool), startThread);
  take = callHandler(async (request) => {
    await pool.reserve();
    return api.fetch(request);
  });
  if (channels) {
    const tabs = new Map<string, BroadcastChannel>();
    channelOf(channels, backend).onmessage = ({ data }: MessageEvent<Call>) =>
      take?.(data, (reply) => cached(tabs, data.tab, () => channelOf(channels, data.tab)).postMessage(reply));
  }
  return { failure: null };
}

/** From the tab that started this worker. */
export async function onTabMessage(message: BackendSetup | Call): Promise<void> {
  if ('call' in message) await take?.(message, (reply) => postMessage(reply));
  else postMessage(await start(message).catch(({ name }: Error): Started => ({ failure: name })));
}
