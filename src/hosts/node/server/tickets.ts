import { newKey } from '../../../api/keys.ts';

/** Long enough for a slow browser to start. */
const LIFE_MS = 2 * 60_000;

/** Tokens that a page trades, once, for the GM's key. Other users of a computer can read a program's arguments. */
export class LoginTickets {
  /** When each runs out. */
  readonly #unused = new Map<string, number>();

  issue(): string {
    const ticket = newKey();
    this.#unused.set(ticket, Date.now() + LIFE_MS);
    return ticket;
  }

  /** Whether it was good. Either way, it is not again. */
  redeem(ticket: string): boolean {
    const until = this.#unused.get(ticket) ?? 0;
    this.#unused.delete(ticket);
    return Date.now() < until;
  }
}
