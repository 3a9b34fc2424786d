import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { Live } from './live.ts';

/** A page that hears nothing for much longer than this knows that its connection is dead. */
const HEARTBEAT_MS = 10_000;

/** Answers with server-sent events: the whole view now, and again whenever it changes. */
export function streamView(context: Context, live: Live, audience: string, view: () => unknown): Response {
  // Rendered before the stream opens, so that a fault is an ordinary error.
  view();
  return streamSSE(context, async (stream) => {
    let latest: string | undefined;
    let open = true;
    let wake = (): void => {};
    const end = (): void => {
      open = false;
      wake();
    };
    const send = (text: string): void => {
      latest = text;
      wake();
    };
    const stop = live.watch({ audience, render: () => JSON.stringify(view()), send, end });
    const heartbeat = setInterval(() => wake(), HEARTBEAT_MS);
    stream.onAbort(end);

    // A slow page skips to the latest view, so nothing queues up for it.
    while (open) {
      if (latest === undefined) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      const text = latest;
      latest = undefined;
      if (open) await stream.write(text === undefined ? ':\n\n' : `data: ${text}\n\n`);
    }
    clearInterval(heartbeat);
    stop();
  });
}
