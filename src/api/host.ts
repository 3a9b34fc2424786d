/** All that the API needs of the place where it runs. A campaign is known to its host by a path. */

import type { Context, MiddlewareHandler } from 'hono';
import type { Ledger } from '../campaign/ledger.ts';
import type { Faces } from '../dice/dice.ts';
import type { Rules } from '../engine/rules.ts';
import type { Reason } from '../language/refusal.ts';
import type { BackupStore } from './backups/backups.ts';
import type { SqlLedger } from './ledger/ledger.ts';
import type { StartThread } from './odds/queue.ts';
import type { CloseReason, SharingView } from './sharing/api.ts';

export interface Host {
  readonly rules: Rules;
  /** Throws every die that the table does not. The default is fair and unpredictable. */
  readonly faces?: Faces;
  readonly folder: CampaignFolder;
  readonly backups: BackupStore;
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

/** Where the GM's campaigns are stored. */
export interface CampaignFolder {
  /** The campaign to start in, while it is empty. If it was `chosen`, it opens in place of the last one played. */
  readonly first: string;
  readonly chosen: boolean;
  /** With the first, and those of which only the backups remain. */
  paths(): string[];
  pathFor(name: string): string;
  /** Letters and digits that never change. A page names a campaign by them, and so can never name a path. */
  idOf(path: string): string;
  /** When it last changed, in milliseconds. Undefined if the path has neither a campaign nor the backups of one. */
  playedAt(path: string): number | undefined;
  /** Whether only its backups remain. */
  isMissing(path: string): boolean;
  archived(): string[];
  setArchived(path: string, archived: boolean): void;
  /** It must refuse, not wait, while another program holds a lock. */
  open(path: string): StoredCampaign;
}

export interface StoredCampaign extends Ledger, Pick<SqlLedger, 'aside' | 'setAside'> {
  readonly path: string;
  /** Why backups cannot be made. */
  readonly backupFault: Reason | undefined;
  /** Unless the last backup has every step. */
  backUp(): void;
  /** It opens again when it is next used. */
  close(): void;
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
