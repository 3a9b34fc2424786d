import { statSync, utimes } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../../language/refusal.ts';
import { readPrivate, writePrivate } from '../store/text-files.ts';
import type { Listeners } from './listeners.ts';
import { sendCloseReason } from './stream.ts';

/** A server that starts again within this time is a restart; a later one is another evening. */
const RESTART_MS = 30 * 60_000;
const TOUCH_MS = 60_000;

/**
 * The table's sharing switch. It is remembered just long enough for a restart: on the same campaign,
 * port and network. The note is not in the campaign's file, which could have come from anyone.
 */
export class SharingSwitch {
  readonly listeners: Listeners;
  readonly #note: () => string;
  #touching: NodeJS.Timeout | undefined;

  /** `name` tells this server from any other that keeps its notes in `folder`. */
  constructor(listeners: Listeners, folder: string, name: () => string) {
    this.listeners = listeners;
    this.#note = () => join(folder, `sharing-${name()}`);
  }

  async on(): Promise<void> {
    const wasOn = this.listeners.on;
    await this.listeners.open();
    try {
      this.#remember();
    } catch (error) {
      if (!wasOn) await this.listeners.close();
      throw error;
    }
  }

  async off(): Promise<void> {
    sendCloseReason(this.listeners.watching, 'unshared');
    await this.stop();
    writePrivate(this.#note(), '');
  }

  /** Switches on again if this start is a restart. */
  async resume(): Promise<void> {
    const note = this.#note();
    const touched = statSync(note, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    try {
      if (Date.now() - touched < RESTART_MS) await this.listeners.open(readPrivate(note).split(' '));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    if (this.listeners.on) this.#remember();
    else writePrivate(note, '');
  }

  /** Stops listening, and leaves the note for a restart. */
  async stop(): Promise<void> {
    await this.listeners.close();
    clearInterval(this.#touching);
  }

  #remember(): void {
    const note = this.#note();
    writePrivate(note, this.listeners.addresses.join(' '));
    clearInterval(this.#touching);
    this.#touching = setInterval(() => utimes(note, new Date(), new Date(), () => {}), TOUCH_MS);
  }
}
