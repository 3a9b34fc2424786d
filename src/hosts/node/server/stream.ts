import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context } from 'hono';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Channel, HEARTBEAT_MS } from '../../../api/host.ts';
import type { CloseReason } from '../../../api/sharing/api.ts';

/** A page that leaves this many unanswered is gone. */
const MOST_UNANSWERED = 5;

const handshakes = new WebSocketServer({
  noServer: true,
  clientTracking: false,
  maxPayload: 1,
  autoPong: false,
});
const pages = new WeakMap<Socket, WebSocket>();

/** Tells the pages on these connections why they are about to lose them. */
export function sendCloseReason(sockets: Iterable<Socket>, why: CloseReason): void {
  for (const socket of sockets) pages.get(socket)?.send(why);
}

/**
 * A WebSocket is sent each view, and an empty message as a heartbeat.
 * Any other kind of stream would hold one of the six connections that a browser allows for all its tabs.
 */
export function upgrade(context: Context, subscribe: (channel: Channel) => () => void): Response | undefined {
  const incoming: IncomingMessage & { upgrade?: boolean } = context.env.incoming;
  if (!incoming.upgrade) return undefined;
  const { socket } = incoming;
  handshakes.handleUpgrade(incoming, socket, Buffer.alloc(0), (page) => {
    pages.set(socket, page);
    const channel = channelTo(page, socket);
    try {
      socket.once('close', subscribe(channel));
    } catch {
      // The page asks for the view again, and is told why then.
      channel.end();
    }
  });
  return RESPONSE_ALREADY_SENT;
}

function channelTo(page: WebSocket, socket: Socket): Channel {
  const end = (): void => page.terminate();
  // A slow page skips to the latest view, so nothing queues up for it.
  let waiting: string | undefined;
  const flush = (): void => {
    if (waiting === undefined || socket.writableNeedDrain) return;
    page.send(waiting);
    waiting = undefined;
  };
  let unanswered = 0;
  const heartbeat = setInterval(() => {
    if (unanswered++ === MOST_UNANSWERED) return end();
    // A browser answers a ping by itself, but does not show it to the page.
    page.ping();
    waiting ??= '';
    flush();
  }, HEARTBEAT_MS);

  socket.on('drain', flush).once('close', () => clearInterval(heartbeat));
  // A page only listens. Anything that it sent unasked would escape the limit on requests.
  page.on('pong', () => unanswered-- === 0 && end());
  for (const event of ['message', 'ping', 'error']) page.on(event, end);
  return {
    send(view) {
      waiting = view;
      flush();
    },
    end,
  };
}
