import { useMemo, useSyncExternalStore } from 'react';

const KEPT_KEY = 'scarbook.gm-key';

const fragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** The key in the address, or else the GM's, if this browser has been given it. */
export function accessKey(): string {
  return fragment().get('key') ?? localStorage.getItem(KEPT_KEY) ?? '';
}

function takeFromAddress(name: string): string | null {
  const address = fragment();
  const value = address.get(name);
  address.delete(name);
  if (value !== null) history.replaceState(null, '', `#${address}`);
  return value;
}

/** The GM's key, unless the ticket is spent or the server gone. The page says so when it asks for anything else. */
async function redeem(ticket: string): Promise<string | undefined> {
  const call = { method: 'POST', headers: { authorization: `Bearer ${ticket}` } };
  const answer = await fetch('/api/ticket', call).catch(() => undefined);
  return answer?.ok ? (await answer.json()).key : undefined;
}

/**
 * Keeps the GM's key, or the one that a ticket is traded for, and takes it out of the address bar,
 * where anyone who sees the screen could read it. It says whether the address brought a key.
 */
export async function takeKeyFromAddress(): Promise<boolean> {
  const ticket = takeFromAddress('ticket');
  const key = takeFromAddress('key') ?? (ticket && (await redeem(ticket)));
  if (key) localStorage.setItem(KEPT_KEY, key);
  return Boolean(key);
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** Where the page is: `campaign`, `screen` and whatever that screen adds. */
export function useAddress(): URLSearchParams {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => new URLSearchParams(hash.slice(1)), [hash]);
}

/** The link to a screen, in the open campaign unless `more` names another. */
export function linkTo(screen: string, more: Readonly<Record<string, string>> = {}): string {
  const campaign = fragment().get('campaign');
  return `#${new URLSearchParams({ ...(campaign && { campaign }), screen, ...more })}`;
}

export function goTo(screen: string, more?: Readonly<Record<string, string>>): void {
  location.hash = linkTo(screen, more);
}
