import { join } from 'node:path';
import { KEY, newKey, sameKey } from '../../../api/keys.ts';
import { DISK } from '../store/disk.ts';

/** Long enough for a slow browser to start. */
const TICKET_MS = 2 * 60_000;

function savedKey(file: string): string | undefined {
  return DISK.readText(file).match(KEY)?.[0];
}

function saveNewKey(file: string): string {
  const key = newKey();
  DISK.writeText(file, key);
  return key;
}

/**
 * The keys that open every campaign, which is why no campaign's file holds them.
 * They outlive the server, so an open page recovers after a restart.
 */
export class GmKeys {
  /** For this computer. Deleting its file makes a new one at the next start. */
  readonly own: string;
  readonly #phoneFile: string;
  #phone: string | undefined;
  /** When each unused ticket runs out. */
  readonly #tickets = new Map<string, number>();

  constructor(folder: string) {
    const file = join(folder, 'gm-key');
    this.own = savedKey(file) ?? saveNewKey(file);
    this.#phoneFile = join(folder, 'gm-phone-key');
    this.#phone = savedKey(this.#phoneFile);
  }

  /** For the GM's phone. It crosses the network, so it is a second key that can be revoked alone. */
  get phone(): string | undefined {
    return this.#phone;
  }

  includes(offered: string): boolean {
    return [this.own, this.#phone].some((key) => key !== undefined && sameKey(offered, key));
  }

  /** A token that a page trades, once, for the own key. Other users of a computer can read a program's arguments. */
  issueTicket(): string {
    const ticket = newKey();
    this.#tickets.set(ticket, Date.now() + TICKET_MS);
    return ticket;
  }

  /** Whether it was good. Either way, it is not again. */
  redeem(ticket: string): boolean {
    const until = this.#tickets.get(ticket) ?? 0;
    this.#tickets.delete(ticket);
    return Date.now() < until;
  }

  setPhone(wanted: boolean): void {
    if (!wanted) DISK.writeText(this.#phoneFile, '');
    this.#phone = wanted ? (this.#phone ?? saveNewKey(this.#phoneFile)) : undefined;
  }
}
