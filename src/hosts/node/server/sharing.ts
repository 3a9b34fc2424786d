import { statSync, utimes } from 'node:fs';
import { Refusal } from '../../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import { DISK } from '../store/disk.ts';
import { LOOPBACK, originOf } from './addresses.ts';
import type { SocketServer } from './sockets.ts';
import { sendCloseReason } from './stream.ts';

/** A server that starts again within this time is a restart; a later one is another evening. */
const RESTART_MS = 30 * 60_000;
const TOUCH_MS = 60_000;

interface SharingOptions {
  /** The addresses that this computer has now. */
  addresses(): readonly string[];
  port(): number;
  newServer(): SocketServer;
  /** Where it notes that it is on, for a restart. Not the campaign's file, which could have come from anyone. */
  note(): string;
}

/** The listeners beyond loopback. Sharing is on exactly while there is one. */
export class Sharing {
  readonly #options: SharingOptions;
  readonly #servers = new Map<string, SocketServer>();
  /** Switches wait their turn, so that an "off" never overtakes an "on". */
  #switching: Promise<unknown> = Promise.resolve();
  #touching: NodeJS.Timeout | undefined;

  constructor(options: SharingOptions) {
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

  async switchOn(): Promise<void> {
    const wasOn = this.on;
    await this.open();
    try {
      this.#remember();
    } catch (error) {
      if (!wasOn) await this.close();
      throw error;
    }
  }

  async switchOff(): Promise<void> {
    for (const { upgraded } of this.#servers.values()) sendCloseReason(upgraded, 'unshared');
    await this.close();
    DISK.writeText(this.#options.note(), '');
  }

  /** Switches on again if this start is a restart: on the same campaign, port and network. */
  async resume(): Promise<void> {
    const note = this.#options.note();
    const touched = statSync(note, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    try {
      if (Date.now() - touched < RESTART_MS) await this.open(DISK.readText(note).split(' '));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    if (this.on) this.#remember();
    else DISK.writeText(note, '');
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
          await server.start(address, port());
          this.#servers.set(address, server);
        } catch (error) {
          // One address that cannot be used, such as a tunnel's, is no reason to give up the others.
          fault = error;
        }
      }
      if (!wanted.some((address) => this.#servers.has(address))) throw fault;
    });
  }

  /** Stops listening, and leaves the note for a restart. */
  close(): Promise<void> {
    return this.#inTurn(async () => {
      const servers = [...this.#servers.values()];
      this.#servers.clear();
      await Promise.all(servers.map((server) => server.stop()));
      clearInterval(this.#touching);
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#switching.then(work);
    this.#switching = done.catch(() => {});
    return done;
  }

  #remember(): void {
    const note = this.#options.note();
    DISK.writeText(note, [...this.#servers.keys()].join(' '));
    clearInterval(this.#touching);
    this.#touching = setInterval(() => utimes(note, new Date(), new Date(), () => {}), TOUCH_MS);
  }
}
