import { LINES } from '../../hosts/browser/protocol.ts';
import { Connection } from '../../hosts/browser/tab/connection.ts';
import { firstAnswer } from '../../hosts/browser/tab/first-visit.ts';
import { hasStored } from '../../hosts/browser/tab/site.ts';
import { Updates } from '../../hosts/browser/tab/updates.ts';
import { accessKey } from '../client/address.ts';
import type { PageHost } from '../client/host.ts';
import { linesOf } from '../client/lines.ts';
import { changed } from '../client/stored.ts';
import { standInForBlockedStorage } from './web-storage.ts';

standInForBlockedStorage();
const namesQuestion = (): boolean => new URLSearchParams(location.hash.slice(1)).get('screen') === 'question';
/** A question's link is opened apart from this browser's campaigns, and stores nothing. */
export const apart = namesQuestion();
addEventListener('hashchange', () => (apart || namesQuestion()) && location.reload());

// Asked before the backend starts, which makes its directory.
const returning = apart ? Promise.resolve(true) : hasStored();
export const connection = new Connection(apart);
export const updates = new Updates();
const { requests } = connection;
returning.catch(({ name }: Error) => connection.refuse(name));

let backendHasAnswered = false;
connection.addEventListener('change', () => {
  backendHasAnswered ||= connection.connected;
  changed();
});

// Any of several campaigns may have steps that are in no file, so it always asks.
addEventListener('beforeunload', (event) => connection.holdsUnsaved && event.preventDefault());

/** Drafts and half-entered rolls outlast a reload, so only an answer is waited for. Unsaved play would not outlast it. */
function reloadIfDropped(): void {
  if (updates.state === 'dropped' && !requests.writing && !connection.holdsUnsaved) location.reload();
}
updates.addEventListener('change', changed);
for (const each of [updates, requests]) each.addEventListener('change', () => setTimeout(reloadIfDropped));
// A first visit fetches the backend before all the rest. Where nothing can be cached, the site still works online.
const backendSettled = new Promise((resolve) => connection.addEventListener('change', resolve));
returning
  .then((yes) => yes || backendSettled)
  .then(() => (apart ? undefined : updates.watch()))
  .catch(() => {});

export const IN_BROWSER: PageHost = {
  async fetch(url, init) {
    const recorded =
      !backendHasAnswered && !(await returning.catch(() => true)) && (await firstAnswer(url, init));
    return recorded || requests.fetch(url, init);
  },
  async listen(url, signal, hear) {
    const headers = { accept: LINES, authorization: `Bearer ${accessKey()}` };
    const response = await requests.fetch(url, { signal, headers });
    if (response.ok) for await (const line of linesOf(response)) hear(line);
  },
};
