import type { Socket } from 'node:net';
import { LIMITS } from '../../../api/limits.ts';
import type { CloseReason } from '../../../api/sharing/api.ts';
import { sendCloseReason } from './stream.ts';

/**
 * Every open connection, by the key that it last showed.
 * At a limit the oldest gives way, never the newest: a phone that slept leaves dead connections behind,
 * and a stranger who could fill the room would lock the table out.
 */
export class Connections {
  readonly #keyless = new Set<Socket>();
  readonly #byKey = new Map<string, Set<Socket>>();
  readonly #groupOf = new WeakMap<Socket, Set<Socket>>();

  admit(socket: Socket): void {
    this.#move(socket, this.#keyless);
    socket.once('close', () => this.#groupOf.get(socket)?.delete(socket));
    if (this.#keyless.size > LIMITS.keylessConnections) this.#drop(oldestOfGreediest(this.#keyless));
  }

  claim(socket: Socket, key: string): void {
    if (socket.destroyed) return;
    const held = this.#byKey.get(key) ?? new Set();
    this.#byKey.set(key, held);
    this.#move(socket, held);
    if (held.size > LIMITS.connectionsPerKey) this.#drop(held.values().next().value);
  }

  end(key: string, reason?: CloseReason): void {
    const held = this.#byKey.get(key) ?? [];
    if (reason) sendCloseReason(held, reason);
    for (const socket of held) this.#drop(socket);
    this.#byKey.delete(key);
  }

  #move(socket: Socket, group: Set<Socket>): void {
    this.#groupOf.get(socket)?.delete(socket);
    this.#groupOf.set(socket, group.add(socket));
  }

  #drop(socket: Socket | undefined): void {
    if (!socket) return;
    this.#groupOf.get(socket)?.delete(socket);
    socket.destroy();
  }
}

/** The oldest connection of the address that holds the most. */
function oldestOfGreediest(sockets: ReadonlySet<Socket>): Socket | undefined {
  const held = new Map<string | undefined, number>();
  for (const { remoteAddress } of sockets) held.set(remoteAddress, (held.get(remoteAddress) ?? 0) + 1);
  const most = Math.max(...held.values());
  return [...sockets].find(({ remoteAddress }) => held.get(remoteAddress) === most);
}
