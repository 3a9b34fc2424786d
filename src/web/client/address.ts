import { useMemo, useSyncExternalStore } from 'react';

const KEPT_KEY = 'scarbook.gm-key';

const fragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** The key in the address, or else the GM's, if this browser has been given it. */
export function accessKey(): string {
  return fragment().get('key') ?? localStorage.getItem(KEPT_KEY) ?? '';
}

/** Moves the GM's key out of the address bar, where anyone who sees the screen could read it. */
export function pocketKey(): void {
  const address = fragment();
  const key = address.get('key');
  if (key === null) return;
  localStorage.setItem(KEPT_KEY, key);
  address.delete('key');
  history.replaceState(null, '', `#${address}`);
}

export function forgetKey(): void {
  localStorage.removeItem(KEPT_KEY);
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
