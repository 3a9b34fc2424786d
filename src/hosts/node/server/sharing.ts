import { statSync, utimes } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../../language/refusal.ts';
import { keep, readKept } from '../store/text-files.ts';
import type { Network } from './network.ts';
import { sayFarewell } from './stream.ts';

/** A server that starts again within this time is a restart; a later one is another evening. */
const RESTART_MS = 30 * 60_000;
const TOUCH_MS = 60_000;

/**
 * The table's sharing switch. It is remembered just long enough for a restart: on the same campaign,
 * port and network. The note is not in the campaign's file, which could have come from anyone.
 */
export class SharingSwitch {
  readonly network: Network;
  readonly #note: () => string;
  #touching: NodeJS.Timeout | undefined;

  /** `name` tells this server from any other that keeps its notes in `folder`. */
  constructor(network: Network, folder: string, name: () => string) {
    this.network = network;
    this.#note = () => join(folder, `sharing-${name()}`);
  }

  async on(): Promise<void> {
    const wasOn = this.network.on;
    await this.network.open();
    try {
      this.#remember();
    } catch (error) {
      if (!wasOn) await this.network.close();
      throw error;
    }
  }

  async off(): Promise<void> {
    sayFarewell(this.network.watching, 'unshared');
    await this.stop();
    keep(this.#note(), '');
  }

  /** Switches on again if this start is a restart. */
  async resume(): Promise<void> {
    const note = this.#note();
    const touched = statSync(note, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    try {
      if (Date.now() - touched < RESTART_MS) await this.network.open(readKept(note).split(' '));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    if (this.network.on) this.#remember();
    else keep(note, '');
  }

  /** Stops listening, and leaves the note for a restart. */
  async stop(): Promise<void> {
    await this.network.close();
    clearInterval(this.#touching);
  }

  #remember(): void {
    const note = this.#note();
    keep(note, this.network.addresses.join(' '));
    clearInterval(this.#touching);
    this.#touching = setInterval(() => utimes(note, new Date(), new Date(), () => {}), TOUCH_MS);
  }
}
