import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Rules } from '../engine/rules.ts';
import { Refusal } from '../language/refusal.ts';
import { createApp } from './app.ts';
import { Campaigns } from './campaigns.ts';
import { gmKeyIn } from './keys.ts';
import { REFUSALS } from './messages.ts';

const LOOPBACK = '127.0.0.1';

export interface ServeOptions {
  readonly rules: Rules;
  /** The campaign to open first. */
  readonly file: string;
  /** Where the GM's key and other campaigns are kept. */
  readonly folder: string;
  /** 0 lets the system choose. */
  readonly port: number;
}

export interface RunningServer {
  readonly port: number;
  readonly key: string;
  /** The GM's address. The key is in its fragment, which a browser never sends anywhere. */
  readonly address: string;
  close(): Promise<void>;
}

export async function serve({ rules, file, folder, port: wanted }: ServeOptions): Promise<RunningServer> {
  const campaigns = new Campaigns(file, folder, rules);
  const key = gmKeyIn(folder);
  let port = wanted;
  const app = createApp(campaigns, key, () => [`${LOOPBACK}:${port}`, `localhost:${port}`]);
  const server = createServer(getRequestListener(app.fetch));
  try {
    await once(server.listen(wanted, LOOPBACK), 'listening');
  } catch (error) {
    campaigns.close();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Refusal(code === 'EADDRINUSE' ? REFUSALS.portBusy : REFUSALS.cannotListen, {
      port,
      other: port + 1,
      cause: message,
    });
  }
  port = (server.address() as AddressInfo).port;

  return {
    port,
    key,
    address: `http://${LOOPBACK}:${port}/#key=${key}`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      campaigns.close();
      await closed;
    },
  };
}
