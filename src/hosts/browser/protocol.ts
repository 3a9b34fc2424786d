/** What tabs and the backend's worker say to each other. A request and its response travel as plain data. */

import type { TaskKind } from '../../api/odds/runner.ts';

/** A request for a view that accepts this is kept up to date. */
export { LINES } from '../../api/host.ts';

export interface SentRequest {
  readonly url: string;
  readonly method: string;
  readonly headers: [name: string, value: string][];
  readonly body: string | Blob | undefined;
}

/** A call without a `request` is cancelled. */
export interface Call {
  readonly tab: string;
  readonly call: number;
  readonly request?: SentRequest;
}

/** A whole response; or some whole `lines`, of which the last are null. */
export type Reply = { readonly call: number } & (
  | { readonly status: number; readonly body: ArrayBuffer }
  | { readonly lines: Uint8Array | null }
);

/** A tab's first message to the worker that it has started. */
export interface BackendSetup {
  /** Where campaigns are stored. Without one, they last only as long as the worker. */
  readonly directory: string | undefined;
  /** What starts the name of each channel, if tabs can reach each other. */
  readonly channels: string | undefined;
  readonly backend: string;
}

/** The worker's answer to its setup: the name of the error that keeps it from storing, if any. */
export interface Started {
  readonly failure: string | null;
}

/** The backend asks its tab for a worker of the odds. On the `port` it sends that one's tasks, and null to end it. */
export interface ThreadWanted {
  readonly thread: TaskKind;
  readonly port: MessagePort;
}

/** A worker's code did not load, or has thrown. */
export interface Crashed {
  readonly crashed: string;
}

/** Each backend hears calls, and each tab its replies, on a channel of its own. So a table screen is sent no secret. */
export const channelOf = (channels: string, listener: string): BroadcastChannel =>
  new BroadcastChannel(`${channels} ${listener}`);
