import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createApp } from '../../../api/app.ts';
import { Campaigns } from '../../../api/campaigns/campaigns.ts';
import { LIMITS } from '../../../api/limits.ts';
import { Solver } from '../../../api/odds/solver.ts';
import type { Faces } from '../../../dice/dice.ts';
import type { Rules } from '../../../engine/rules.ts';
import { loadDriver } from '../store/driver.ts';
import { networkAddresses } from './addresses.ts';
import { Connections } from './connections.ts';
import { GmKeys } from './keys.ts';
import { hangUp, LOOPBACK, listen, originOf } from './listen.ts';
import { Network } from './network.ts';
import { SharingSwitch } from './sharing.ts';
import { SocketServer } from './sockets.ts';
import { Tickets } from './tokens.ts';

const TIMEOUTS = { headersTimeout: LIMITS.headersMs, connectionsCheckingInterval: LIMITS.headersMs / 2 };

export interface ServeOptions {
  readonly rules: Rules;
  /** The files of the GM's own rulebooks among them, which the threads of the odds load again. */
  readonly rulebookFiles?: readonly string[];
  /** The campaign to open. The default is the last one played. */
  readonly file?: string;
  /** Where the GM's key and other campaigns are kept. */
  readonly folder: string;
  /** 0 lets the system choose. */
  readonly port: number;
  /** Throws every die that the table does not. The default is fair and unpredictable. */
  readonly faces?: Faces;
  /** Starts with sharing on. */
  readonly share?: boolean;
  /** Where sharing listens. The default is every IPv4 address that this computer has. */
  readonly addresses?: () => readonly string[];
}

export interface RunningServer {
  readonly port: number;
  readonly key: string;
  /** The GM's address. The key is in its fragment, which a browser never sends anywhere. */
  readonly address: string;
  /** An address like it that works once, and holds no lasting key. */
  singleUseAddress(): string;
  /** The campaign's file that it opens on. */
  readonly file: string;
  /** Where it can be reached from the network as it starts: nowhere, unless sharing is on. */
  readonly shared: readonly string[];
  close(): Promise<void>;
}

export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { rules, file, folder, share = false, addresses = networkAddresses } = options;
  let { port } = options;
  loadDriver();
  const tickets = new Tickets();
  const keys = new GmKeys(folder);
  const campaigns = new Campaigns(file, folder, rules, options.faces);
  const opened = campaigns.pathOf(campaigns.list('en').opened);
  const connections = new Connections();
  const newServer = (): SocketServer =>
    new SocketServer(TIMEOUTS, answer).on('connection', (socket) => connections.admit(socket));
  const network = new Network({ addresses, port: () => port, newServer });
  const sharing = new SharingSwitch(network, folder, () => `${campaigns.first}-${port}`);
  const solver = new Solver(options.rulebookFiles ?? []);
  const answer = getRequestListener(
    createApp({ campaigns, keys, sharing, connections }, solver, tickets).fetch,
  );

  const own = newServer();
  const close = async (): Promise<void> => {
    await hangUp(own);
    await sharing.stop();
    await solver.close();
    campaigns.backUp();
    campaigns.close();
  };
  try {
    port = ((await listen(own, LOOPBACK, port)).address() as AddressInfo).port;
    await (share ? network.open() : sharing.resume());
  } catch (error) {
    await close();
    throw error;
  }
  const origin = originOf(LOOPBACK, port);
  return {
    port,
    key: keys.own,
    address: `${origin}/#key=${keys.own}`,
    singleUseAddress: () => `${origin}/#ticket=${tickets.issue()}`,
    file: opened,
    shared: network.origins,
    close,
  };
}
