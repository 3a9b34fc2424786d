/**
 * It only caches. Each version has a cache of its own, and `caches.match` looks in the oldest first, so a version
 * stays in use, even across restarts, until a page drops its cache (`tab/updates.ts`).
 */

interface LastingEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript's types for a service worker cannot share a project with the page's. */
const worker = self as unknown as {
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<{ postMessage(message: string): void }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: LastingEvent) => void): void;
};

/** The build puts this at the top of the file. */
declare const BUILD: { readonly version: string; readonly files: readonly string[] };

const FRONT_PAGE = 'index.html';
/** As `tab/site.ts` names the site. A service worker is one file, and imports nothing. */
const PREFIX = `scarbook ${new URL('.', location.href).pathname} `;
const OWN_CACHE = PREFIX + BUILD.version;

const fresh = (file: string): Request => new Request(file, { cache: 'no-cache' });

async function store(): Promise<void> {
  const page = await fetch(fresh(FRONT_PAGE));
  // A host may serve parts of two versions while it changes over.
  if (!(await page.clone().text()).includes(BUILD.version))
    throw new Error(`${FRONT_PAGE} is of another version`);
  const cache = await caches.open(OWN_CACHE);
  await cache.addAll(BUILD.files.map(fresh));
  await cache.put(FRONT_PAGE, page);

  let inUse: string | undefined;
  for (const cacheName of (await caches.keys()).filter((name) => name.startsWith(PREFIX))) {
    if (!inUse && (await caches.match(FRONT_PAGE, { cacheName }))) inUse = cacheName;
    else if (cacheName !== OWN_CACHE) await caches.delete(cacheName);
  }
  for (const client of await worker.clients.matchAll({ includeUncontrolled: true }))
    client.postMessage('stored');
}

async function respond({ request }: LastingEvent, onMissing: () => void): Promise<Response> {
  const { pathname } = new URL(request.url);
  const file = pathname.endsWith('/') ? pathname + FRONT_PAGE : pathname;
  const cached = await caches.match(file, { ignoreVary: true });
  if (!cached && file.endsWith(FRONT_PAGE)) onMissing();
  // Some hosts redirect a page's name, and a browser will not navigate to such a response.
  return cached?.redirected ? new Response(cached.body, cached) : (cached ?? fetch(request));
}

worker.addEventListener('install', (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
// Another site on this origin may have cleared every cache.
worker.addEventListener('fetch', (event) =>
  event.respondWith(respond(event, () => event.waitUntil(store()))),
);
