import type { Context } from 'hono';

export const KEY = /^[\w-]{32}$/;

/** 192 random bits, in base64url. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_');
}

/** It takes as long wherever the two differ. */
export function sameKey(offered: string, key: string): boolean {
  if (!KEY.test(offered) || offered.length !== key.length) return false;
  return [...key].reduce((bits, _, at) => bits | (key.charCodeAt(at) ^ offered.charCodeAt(at)), 0) === 0;
}

/** The key that a request shows, or an empty one. A WebSocket's only header of a page's choosing is its protocols. */
export function keyIn({ req }: Context): string {
  const shown = req.header('authorization') ?? req.header('sec-websocket-protocol');
  return shown?.match(/^Bearer[, ]+(\S+)$/i)?.[1] ?? '';
}
