import type { Socket } from 'node:net';
import { Refusal } from '../../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import { closeServer, LOOPBACK, listen, originOf } from './listen.ts';
import type { SocketServer } from './sockets.ts';

export interface ListenerOptions {
  /** The addresses that this computer has now. */
  addresses(): readonly string[];
  port(): number;
  newServer(): SocketServer;
}

/** The listeners beyond loopback. Sharing is on exactly while there is one. */
export class Listeners {
  readonly #options: ListenerOptions;
  readonly #servers = new Map<string, SocketServer>();
  /** Switches wait their turn, so that an "off" never overtakes an "on". */
  #switching: Promise<unknown> = Promise.resolve();

  constructor(options: ListenerOptions) {
    this.#options = options;
  }

  get on(): boolean {
    return this.#servers.size > 0;
  }

  /** Where a phone can reach the server now. */
  get origins(): string[] {
    const { addresses, port } = this.#options;
    return addresses()
      .filter((address) => this.#servers.has(address))
      .map((address) => originOf(address, port()));
  }

  /** The addresses listened on, which a laptop may have lost since. */
  get addresses(): string[] {
    return [...this.#servers.keys()];
  }

  /** The connections of the pages that are watching from the network. */
  get watching(): Socket[] {
    return [...this.#servers.values()].flatMap(({ upgraded }) => [...upgraded]);
  }

  /** Listens on this computer's present addresses, or those of them in `only`. It never follows it to another network. */
  open(only?: readonly string[]): Promise<void> {
    return this.#inTurn(async () => {
      const { addresses, port, newServer } = this.#options;
      const wanted = addresses().filter(
        (address) => address !== LOOPBACK && (only?.includes(address) ?? true),
      );
      let fault: unknown = new Refusal(REFUSALS.noNetwork);
      for (const address of wanted) {
        try {
          if (this.#servers.has(address)) continue;
          const server = newServer();
          await listen(server, address, port());
          this.#servers.set(address, server);
        } catch (error) {
          // One address that cannot be used, such as a tunnel's, is no reason to give up the others.
          fault = error;
        }
      }
      if (!wanted.some((address) => this.#servers.has(address))) throw fault;
    });
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      const servers = [...this.#servers.values()];
      this.#servers.clear();
      await Promise.all(servers.map(closeServer));
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#switching.then(work);
    this.#switching = done.catch(() => {});
    return done;
  }
}
