import type { Call, Reply, SentRequest } from '../protocol.ts';

/** A read gives up after this long without a backend, so that the page can say so. A write waits. */
const PATIENCE_MS = 10_000;

interface OpenCall {
  readonly request: SentRequest;
  answered: boolean;
  take(reply: Reply): void;
}

async function plain(url: string, init: RequestInit): Promise<SentRequest> {
  const request = new Request(url, init);
  const { body = undefined } = init;
  return {
    url: request.url,
    method: request.method,
    headers: [...request.headers],
    body: body instanceof FormData ? await request.blob() : (body as SentRequest['body']),
  };
}

/** A tab's `fetch`. A call waits for a backend, and is sent again if another takes over: every route is safe to repeat. */
export class Requests extends EventTarget {
  readonly tab: string;
  readonly #open = new Map<number, OpenCall>();
  #last = 0;
  #send: ((call: Call) => void) | undefined;

  constructor(tab: string) {
    super();
    this.tab = tab;
  }

  get underWay(): boolean {
    return this.#open.size > 0;
  }

  /** Whether something that may change a campaign has yet to be answered. */
  get writing(): boolean {
    return [...this.#open.values()].some(({ request, answered }) => request.method !== 'GET' && !answered);
  }

  /** Undefined while there is no backend. The one before is told to drop this tab's calls. */
  sendBy(send: ((call: Call) => void) | undefined): void {
    const { tab } = this;
    for (const [call, { request }] of this.#open) {
      this.#send?.({ tab, call });
      send?.({ tab, call, request });
    }
    this.#send = send;
  }

  take(reply: Reply): void {
    this.#open.get(reply.call)?.take(reply);
  }

  async fetch(url: string, init: RequestInit): Promise<Response> {
    const request = await plain(url, init);
    const [{ tab }, { signal }] = [this, init];
    const call = ++this.#last;
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      let lines: ReadableStreamDefaultController<Uint8Array>;
      const stream = new ReadableStream({
        start(controller) {
          lines = controller;
        },
      });
      const close = (): void => {
        clearTimeout(patience);
        signal?.removeEventListener('abort', cancel);
        this.#open.delete(call);
        this.dispatchEvent(new Event('change'));
      };
      const cancel = (): void => {
        const error = new DOMException(url, 'AbortError');
        this.#send?.({ tab, call });
        lines.error(error);
        reject(error);
        close();
      };
      const take = (reply: Reply): void => {
        if (!open.answered)
          resolve('status' in reply ? new Response(reply.body, reply) : new Response(stream));
        open.answered = true;
        if ('lines' in reply && reply.lines) lines.enqueue(reply.lines);
        else {
          lines.close();
          close();
        }
      };
      const open: OpenCall = { request, take, answered: false };
      const patience = setTimeout(() => request.method === 'GET' && !this.#send && cancel(), PATIENCE_MS);
      signal?.addEventListener('abort', cancel);
      this.#open.set(call, open);
      this.#send?.({ tab, call, request });
      this.dispatchEvent(new Event('change'));
    });
  }
}
