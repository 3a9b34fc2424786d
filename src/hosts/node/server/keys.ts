import { randomBytes, timingSafeEqual } from 'node:crypto';
import { join } from 'node:path';
import { keep, readKept } from '../store/text-files.ts';

const KEY = /^[\w-]{32}$/;

export function newKey(): string {
  return randomBytes(24).toString('base64url');
}

export function sameKey(offered: string, key: string): boolean {
  return KEY.test(offered) && timingSafeEqual(Buffer.from(offered), Buffer.from(key));
}

function keptKey(file: string): string | undefined {
  return readKept(file).match(KEY)?.[0];
}

function keepNewKey(file: string): string {
  const key = newKey();
  keep(file, key);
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

  constructor(folder: string) {
    const file = join(folder, 'gm-key');
    this.own = keptKey(file) ?? keepNewKey(file);
    this.#phoneFile = join(folder, 'gm-phone-key');
    this.#phone = keptKey(this.#phoneFile);
  }

  /** For the GM's phone. It crosses the network, so it is a second key that can be revoked alone. */
  get phone(): string | undefined {
    return this.#phone;
  }

  includes(offered: string): boolean {
    return [this.own, this.#phone].some((key) => key !== undefined && sameKey(offered, key));
  }

  makePhone(): void {
    this.#phone ??= keepNewKey(this.#phoneFile);
  }

  revokePhone(): void {
    keep(this.#phoneFile, '');
    this.#phone = undefined;
  }
}
