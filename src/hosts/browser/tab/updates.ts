/** The service worker stores each version in a cache, and serves the oldest. To take a new one is to drop the old. */

import { openChannel, SITE, VERSION } from './site.ts';

/** `dropped` is a page whose version has given way, here or in another tab. */
export type CacheState = 'uncached' | 'current' | 'outdated' | 'dropped';

const OWN_CACHE = `${SITE} ${VERSION}`;

/** Oldest first. A cache gets the front page last of all. */
async function wholeCaches(): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${SITE} `));
  const pages = await Promise.all(names.map((cacheName) => caches.match('index.html', { cacheName })));
  return names.filter((_, at) => pages[at]);
}

export class Updates extends EventTarget {
  #state: CacheState = 'uncached';
  readonly #others = openChannel('updates');

  get state(): CacheState {
    return this.#state;
  }

  /** Rejects where there can be no service worker, such as on plain HTTP. */
  async watch(): Promise<void> {
    const registration = await navigator.serviceWorker.register('service-worker.js');
    const review = (): Promise<void> => this.#review();
    const look = (): void => {
      if (document.hidden) return;
      void review();
      // With no network it fails, and is tried at the next chance.
      registration.update().catch(() => {});
    };
    navigator.serviceWorker.addEventListener('controllerchange', review);
    navigator.serviceWorker.addEventListener('message', review);
    navigator.serviceWorker.startMessages();
    this.#others?.addEventListener('message', review);
    document.addEventListener('visibilitychange', look);
    addEventListener('online', look);
    await review();
  }

  async take(): Promise<void> {
    await this.#drop((await wholeCaches()).slice(0, -1));
  }

  async #drop(names: readonly string[]): Promise<void> {
    await Promise.all(names.map((name) => caches.delete(name)));
    this.#others?.postMessage('dropped');
    await this.#review();
  }

  async #review(): Promise<void> {
    const names = await wholeCaches();
    const place = names.indexOf(OWN_CACHE);
    // A forced reload has got past the older version, and may have migrated a campaign beyond it.
    if (place > 0) return this.#drop(names.slice(0, place));
    if (place === 0) this.#state = names.length > 1 ? 'outdated' : 'current';
    else if (names.length === 0) this.#state = 'uncached';
    else if (this.#state !== 'uncached') this.#state = 'dropped';
    this.dispatchEvent(new Event('change'));
  }
}
