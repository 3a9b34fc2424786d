import { once } from 'node:events';
import { type IncomingMessage, type RequestListener, Server, ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { LIMITS } from '../../../api/limits.ts';
import { Refusal } from '../../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import { LAST_PORT } from './addresses.ts';

/** Answers a request for a WebSocket as it does any other, so that the same guards stand before both. */
export class SocketServer extends Server {
  /** The connections that asked for an upgrade, which Node's own server forgets. */
  readonly upgraded = new Set<Socket>();

  constructor(respond: RequestListener) {
    super({ headersTimeout: LIMITS.headersMs, connectionsCheckingInterval: LIMITS.headersMs / 2 }, respond);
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

  /** Returns the port, which the system chooses in place of 0. */
  async start(address: string, port: number): Promise<number> {
    try {
      await once(this.listen(port, address), 'listening');
      return (this.address() as AddressInfo).port;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const values = { address, port, other: port < LAST_PORT ? port + 1 : port - 1, cause: message };
      throw new Refusal(code === 'EADDRINUSE' ? REFUSALS.portBusy : REFUSALS.cannotListen, values);
    }
  }

  /** Stops listening, and ends every connection, streams included. */
  async stop(): Promise<void> {
    const closed = once(this.close(), 'close');
    this.closeAllConnections();
    for (const socket of this.upgraded) socket.destroy();
    await closed;
  }
}
