/** All that the API needs of the place where it runs. */

import type { Context, MiddlewareHandler } from 'hono';
import type { Faces } from '../dice/dice.ts';
import type { Rules } from '../engine/rules.ts';
import type { StartThread } from './odds/queue.ts';
import type { CloseReason, SharingView } from './sharing/api.ts';
import type { CampaignFolder } from './store/folder.ts';

/** How often a host sends a live page an empty message. A page that misses two knows that its connection is dead. */
export const HEARTBEAT_MS = 4000;

/** The type of a response that comes a line at a time, which a host must pass on as it comes. */
export const LINES = 'application/x-ndjson';

export interface Host {
  readonly rules: Rules;
  /** Throws every die that the table does not. The default is fair and unpredictable. */
  readonly faces?: Faces;
  /** Its disk must refuse, not wait, while another program holds a lock. */
  readonly folder: CampaignFolder;
  readonly startThread: StartThread;
  /** Without one, every request is taken for the GM's, so only the host's own pages may reach the API. */
  readonly network?: Network;
  /** Answers a request that asks for live updates, and no other. `subscribe` returns the way to stop them. */
  upgrade(context: Context, subscribe: (channel: Channel) => () => void): Response | undefined;
}

/** The connection to one open page. */
export interface Channel {
  send(view: string): void;
  end(): void;
}

/** What a host adds that other devices can reach. */
export interface Network {
  readonly requireGm: MiddlewareHandler;
  requirePlayer(accepts: (key: string) => boolean): MiddlewareHandler;
  status(): Omit<SharingView, 'links'>;
  setSharing(on: boolean): Promise<void>;
  setGmPhone(on: boolean): void;
  /** Ends the connections that showed this key. Unless they are given a reason, their pages come back. */
  disconnect(key: string, reason?: CloseReason): void;
}
