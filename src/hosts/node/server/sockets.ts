import {
  type IncomingMessage,
  type RequestListener,
  Server,
  type ServerOptions,
  ServerResponse,
} from 'node:http';
import type { Socket } from 'node:net';

/** Answers a request for a WebSocket as it does any other, so that the same guards stand before both. */
export class SocketServer extends Server {
  /** The connections that asked for an upgrade, which Node's own server forgets. */
  readonly upgraded = new Set<Socket>();

  constructor(options: ServerOptions, respond: RequestListener) {
    super(options, respond);
    this.on('upgrade', (request: IncomingMessage) => {
      const { socket } = request;
      this.upgraded.add(socket);
      socket.on('error', () => socket.destroy()).once('close', () => this.upgraded.delete(socket));
      const response = new ServerResponse(request).once('finish', () => socket.destroySoon());
      response.shouldKeepAlive = false;
      try {
        response.assignSocket(socket);
      } catch {
        // It was pipelined behind a request that is still being answered.
        socket.destroy();
        return;
      }
      respond(request, response);
    });
  }

  override closeAllConnections(): void {
    super.closeAllConnections();
    for (const socket of this.upgraded) socket.destroy();
  }
}
