import type { ComponentType } from 'react';
import type { Message } from '../../language/message.ts';
import { SERVER } from './server.ts';

/** How the pages reach the API. */
export interface PageHost {
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** Hears each message of a live view, until that ends or `signal` ends it. An empty one is a heartbeat. */
  listen(url: string, signal: AbortSignal, hear: (message: string) => void): Promise<void>;
  /** What the static site adds, whose campaigns are in this browser and which no other device can reach. */
  readonly site?: {
    /** What to say while the API does not answer. */
    noAnswer(): Message;
    /** Mounted while a campaign is open. */
    readonly Safeguards: ComponentType;
    /** In the top bar. */
    readonly SavingStatus: ComponentType;
    /** After a game session is closed. */
    readonly SavingOffer: ComponentType;
    /** On the Files screen. */
    readonly SavingDetails: ComponentType;
  };
}

export let host: PageHost = SERVER;

/** Before the page is mounted. */
export function setHost(chosen: PageHost): void {
  host = chosen;
}
