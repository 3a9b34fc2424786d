import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const KEY = /^[\w-]{32}$/;

export function newKey(): string {
  return randomBytes(24).toString('base64url');
}

export function sameKey(offered: string, key: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(offered), digest(key));
}

/** The GM's key outlives the server, so an open page recovers after a restart. Deleting its file makes a new one. */
export function gmKeyIn(folder: string): string {
  const file = join(folder, 'gm-key');
  const kept = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  if (KEY.test(kept)) return kept;
  const key = newKey();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(file, `${key}\n`, { mode: 0o600 });
  return key;
}
