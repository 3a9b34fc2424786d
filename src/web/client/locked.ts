import type { Failure } from '../../api/api.ts';
import { host } from './host.ts';
import { changed, useShared } from './stored.ts';

export const LOCKED = 423;

/** Why some request is waiting, and the way to make all of them give up. */
export interface Lock {
  readonly message: string;
  giveUp(): void;
}

const waiting = new Map<symbol, string>();

/** `fetch`, which sends a change again for as long as another program has the campaign's file locked. */
export async function fetchWhenUnlocked(url: string, init: RequestInit): Promise<Response> {
  const own = Symbol();
  let response = await host.fetch(url, init);
  try {
    while (response.status === LOCKED && init.method !== 'GET') {
      const { error }: Failure = await response.clone().json();
      waiting.set(own, error.message);
      changed();
      response = await host.fetch(url, init);
      if (!waiting.has(own)) break;
    }
    return response;
  } finally {
    if (waiting.delete(own)) changed();
  }
}

function giveUp(): void {
  waiting.clear();
  changed();
}

export function useLock(): Lock | undefined {
  const message = useShared(() => waiting.values().next().value);
  return message === undefined ? undefined : { message, giveUp };
}
