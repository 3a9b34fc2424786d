import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context } from 'hono';
import type { Live, Once } from './live.ts';
import { nodeOf } from './request.ts';

/** A page that hears nothing for much longer than this knows that its connection is dead. */
const HEARTBEAT_MS = 10_000;
const HEADERS = { 'content-type': 'text/event-stream' };

/** Answers with server-sent events: the whole view now, and again whenever it changes. */
export function streamView(
  context: Context,
  live: Live,
  audience: string,
  view: (once: Once) => unknown,
): Response {
  const { incoming, outgoing } = nodeOf(context);
  // A pipelined request has no socket yet. Streams stacked on one connection would escape the limit on connections.
  if (incoming.method === 'HEAD' || !outgoing.socket || outgoing.socket.destroyed)
    return context.body(null, 200, HEADERS);

  // A slow page skips to the latest view, so nothing queues up for it.
  let waiting: string | undefined;
  const flush = (): void => {
    if (waiting === undefined || outgoing.writableNeedDrain) return;
    // The first view is rendered before the stream opens, so that a fault in it is an ordinary error.
    if (!outgoing.headersSent) outgoing.writeHead(200, HEADERS);
    outgoing.write(waiting);
    waiting = undefined;
  };
  const stop = live.watch({
    audience,
    render: (once) => JSON.stringify(view(once)),
    send(text) {
      waiting = `data: ${text}\n\n`;
      flush();
    },
    end: () => outgoing.destroy(),
  });
  const heartbeat = setInterval(() => {
    waiting ??= ':\n\n';
    flush();
  }, HEARTBEAT_MS);

  outgoing.on('drain', flush);
  incoming.socket.once('close', () => {
    clearInterval(heartbeat);
    stop();
  });
  return RESPONSE_ALREADY_SENT;
}
