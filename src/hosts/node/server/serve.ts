import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { createApi } from '../../../api/app.ts';
import type { Host } from '../../../api/host.ts';
import { unlessFaulty } from '../../../api/ledger/fault.ts';
import { CampaignFolder } from '../../../api/store/folder.ts';
import { requireSameVersions } from '../../../campaign/sources.ts';
import { threadStarter } from '../odds/threads.ts';
import { DISK } from '../store/disk.ts';
import { loadLibsql } from '../store/driver.ts';
import { LOOPBACK, networkAddresses, originOf } from './addresses.ts';
import { createApp, networkOf } from './app.ts';
import { Connections } from './connections.ts';
import { GmKeys } from './keys.ts';
import { Sharing } from './sharing.ts';
import { SocketServer } from './sockets.ts';
import { upgrade } from './stream.ts';

export interface ServeOptions extends Pick<Host, 'rules' | 'faces'> {
  /** The files of the GM's own rulebooks among them, which the threads of the odds load again. */
  readonly rulebookFiles?: readonly string[];
  /** The campaign to open. The default is the last one played. */
  readonly file?: string;
  /** Where the GM's key and other campaigns are kept. */
  readonly folder: string;
  /** 0 lets the system choose. */
  readonly port: number;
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
  loadLibsql();
  const keys = new GmKeys(folder);
  const campaigns = new CampaignFolder({ ...DISK, waits: false }, resolve(folder), {
    chosen: file === undefined ? undefined : resolve(file),
    idOf: (path) => createHash('sha256').update(path).digest('hex').slice(0, 12),
  });
  const connections = new Connections();
  const newServer = (): SocketServer =>
    new SocketServer(respond).on('connection', (socket) => connections.admit(socket));
  const note = (): string => join(folder, `sharing-${campaigns.idOf(campaigns.first)}-${port}`);
  const sharing = new Sharing({ addresses, port: () => port, newServer, note });
  const api = createApi({
    rules,
    faces: options.faces,
    folder: campaigns,
    startThread: threadStarter(options.rulebookFiles ?? [], Object.fromEntries(rules.sources)),
    network: networkOf(keys, connections, sharing),
    upgrade,
  });
  const opened = api.campaigns.pathOf(api.campaigns.list('en').opened);
  const respond = getRequestListener(createApp(api, keys, connections).fetch);

  const own = newServer();
  const close = async (): Promise<void> => {
    await own.stop();
    await sharing.close();
    await api.close();
  };
  try {
    if (rules.sources.size > 0) {
      const state = unlessFaulty(() => api.campaigns.open(campaigns.idOf(opened)).campaign.state);
      if (state) requireSameVersions(rules, state);
    }
    port = await own.start(LOOPBACK, port);
    await (share ? sharing.open() : sharing.resume());
  } catch (error) {
    await close();
    throw error;
  }
  const origin = originOf(LOOPBACK, port);
  return {
    port,
    key: keys.own,
    address: `${origin}/#key=${keys.own}`,
    singleUseAddress: () => `${origin}/#ticket=${keys.issueTicket()}`,
    file: opened,
    shared: sharing.origins,
    close,
  };
}
