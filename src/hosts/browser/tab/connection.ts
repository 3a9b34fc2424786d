/**
 * One tab at a time runs the backend, under a Web Lock, and the others call it there. A tab lets go once it is hidden
 * and has nothing under way, because a tablet suspends such a tab and would leave the rest without an answer.
 */

import {
  type BackendSetup,
  type Crashed,
  channelOf,
  type Reply,
  type Started,
  type ThreadWanted,
} from '../protocol.ts';
import { Requests } from './requests.ts';
import { DIRECTORY, openChannel, SITE, VERSION } from './site.ts';
import { startThread, startWorker } from './workers.ts';

/** Without Web Locks, a tab starts a backend unless it hears of one in this time. */
const ASKING_MS = 300;
const RESTART_MS = 1000;
const MOST_RESTARTS = 3;

/** The failure of a backend whose code did not load. */
export const NOT_LOADED = 'NotLoaded';

/** A page calls only a backend of its own version, while the lock is the same for all. */
const CHANNELS = `${SITE} ${VERSION}`;

interface Backend {
  readonly id: string;
  readonly stores: boolean;
}

/** What every tab hears. */
type News = 'asking' | { readonly started: Backend } | { readonly stopped: string };

/** `refused` is the name of the error that keeps this browser from storing. */
export type Storing = 'unknown' | 'stored' | 'unsaved' | { readonly refused: string };

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export class Connection extends EventTarget {
  readonly requests = new Requests(newId());
  #storing: Storing = 'unknown';
  readonly #apart: boolean;
  readonly #news: BroadcastChannel | undefined;
  #backend: (Backend & { readonly channel?: BroadcastChannel }) | undefined;
  /** This tab's wish to run the backend, from asking for the lock until it lets go. */
  #claim: AbortController | undefined;
  /** The id of the backend that this tab runs. */
  #own: string | undefined;
  #playsUnsaved = false;
  #suspended = false;
  #restarts = 0;

  /** A tab that is `apart` runs a backend of its own in memory, and knows of no other tab. */
  constructor(apart = false) {
    super();
    this.#apart = apart;
    this.#news = apart ? undefined : openChannel(VERSION);
    if (this.#news) {
      this.#news.onmessage = ({ data }) => this.#hear(data);
      channelOf(CHANNELS, this.requests.tab).onmessage = ({ data }) => this.requests.take(data);
    }
    this.requests.addEventListener('change', () => this.#review());
    document.addEventListener('visibilitychange', () => this.#review());
    addEventListener('freeze', () => this.#suspend(), true);
    addEventListener('pagehide', ({ persisted }) => {
      this.#playsUnsaved &&= persisted;
      this.#suspend();
    });
    for (const event of ['pageshow', 'resume']) addEventListener(event, () => this.#resume(), true);
    this.#resume();
  }

  get storing(): Storing {
    return this.#storing;
  }

  get connected(): boolean {
    return this.#backend !== undefined;
  }

  /** Whether the campaigns would end with this tab. */
  get holdsUnsaved(): boolean {
    return this.#own !== undefined && this.#playsUnsaved;
  }

  refuse(failure: string): void {
    if (!this.connected) this.#setStoring({ refused: failure });
  }

  playUnsaved(): void {
    this.#playsUnsaved = true;
    this.#setStoring('unsaved');
  }

  #setStoring(storing: Storing): void {
    this.#storing = storing;
    this.#review();
    this.dispatchEvent(new Event('change'));
  }

  #tell(news: News): void {
    this.#news?.postMessage(news);
  }

  #hear(news: News): void {
    const backend = this.#backend;
    if (news === 'asking') {
      if (backend && backend.id === this.#own)
        this.#tell({ started: { id: backend.id, stores: backend.stores } });
    } else if ('stopped' in news) {
      if (news.stopped === backend?.id) this.#disconnect();
    } else if (!this.#own && !this.#suspended && news.started.id !== backend?.id) {
      const channel = channelOf(CHANNELS, news.started.id);
      this.#connect(news.started, channel);
    }
  }

  #connect(backend: Backend, port: BroadcastChannel | Worker): void {
    this.#disconnect();
    this.#restarts = 0;
    this.#backend = { ...backend, channel: port instanceof Worker ? undefined : port };
    this.requests.sendBy((call) => port.postMessage(call));
    this.#setStoring(backend.stores ? 'stored' : 'unsaved');
  }

  #disconnect(): void {
    this.requests.sendBy(undefined);
    this.#backend?.channel?.close();
    this.#backend = undefined;
  }

  #suspend(): void {
    if (this.holdsUnsaved || this.#apart) return;
    this.#suspended = true;
    this.#review();
    this.#disconnect();
  }

  #resume(): void {
    this.#suspended = false;
    this.#tell('asking');
    this.#review();
  }

  #review(): void {
    const inUse = !this.#suspended && (!document.hidden || this.requests.underWay);
    const wanted = this.holdsUnsaved || ((inUse || this.#apart) && typeof this.#storing === 'string');
    if (!wanted) {
      this.#claim?.abort();
      this.#claim = undefined;
    } else if (!this.#claim) {
      this.#claim = new AbortController();
      void this.#runWhenFree(this.#claim.signal);
    }
  }

  async #runWhenFree(signal: AbortSignal): Promise<void> {
    if (this.#apart) return this.#run(signal);
    try {
      await navigator.locks.request(SITE, { signal }, () => this.#run(signal));
    } catch {
      // Plain HTTP has no locks, and a browser that blocks storage refuses them.
      await new Promise((resolve) => setTimeout(resolve, ASKING_MS));
      if (!this.connected) await this.#run(signal);
    }
  }

  /** Runs the backend until `signal`. Ending it is safe at any moment, since SQLite takes back half a write. */
  async #run(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const backend = { id: newId(), stores: !this.#playsUnsaved && !this.#apart };
    // Holding the lock shows that any other backend has gone, even one that crashed without a word.
    this.#disconnect();
    this.#own = backend.id;
    const worker = startWorker('backend', signal);
    // Some of its code did not arrive, so it is asked for again.
    const restartSoon = (): void => void setTimeout(() => signal.aborted || this.#restart(), RESTART_MS);
    worker.onmessage = ({ data }: MessageEvent<Started | Reply | ThreadWanted | Crashed>) => {
      if ('call' in data) this.requests.take(data);
      else if ('crashed' in data) restartSoon();
      else if ('thread' in data) startThread(data.thread, data.port, signal);
      else if (data.failure) this.refuse(data.failure);
      else {
        this.#connect(backend, worker);
        this.#tell({ started: backend });
      }
    };
    worker.onerror = (event) => {
      if (this.connected) return;
      event.preventDefault();
      restartSoon();
    };
    worker.postMessage({
      backend: backend.id,
      directory: backend.stores ? DIRECTORY : undefined,
      channels: this.#news && CHANNELS,
    } satisfies BackendSetup);

    await new Promise<void>((release) =>
      signal.addEventListener('abort', () => {
        worker.onmessage = null;
        this.#own = undefined;
        this.#disconnect();
        this.#tell({ stopped: backend.id });
        release();
      }),
    );
  }

  #restart(): void {
    this.#claim?.abort();
    this.#claim = undefined;
    if (++this.#restarts > MOST_RESTARTS) this.refuse(NOT_LOADED);
    else this.#review();
  }
}
