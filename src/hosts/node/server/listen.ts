import { once } from 'node:events';
import type { Server } from 'node:http';
import { Refusal } from '../../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';

export const LOOPBACK = '127.0.0.1';
export const LAST_PORT = 65_535;

/** As a browser writes it, which is without the port when that is 80. */
export function originOf(address: string, port: number): string {
  return new URL(`http://${address}:${port}`).origin;
}

export async function listen(server: Server, address: string, port: number): Promise<Server> {
  try {
    await once(server.listen(port, address), 'listening');
    return server;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const values = { address, port, other: port < LAST_PORT ? port + 1 : port - 1, cause: message };
    throw new Refusal(code === 'EADDRINUSE' ? REFUSALS.portBusy : REFUSALS.cannotListen, values);
  }
}

/** Stops listening, and ends every connection, streams included. */
export async function closeServer(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}
