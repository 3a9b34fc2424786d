import { openTable } from '../server/table.ts';

/** Run in a page, it does what a browser does when the tab is put behind another, or brought back. */
export function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** A table that is shared, with the addresses of a player's page and of the GM's phone. */
export async function sharedTable(options = {}) {
  const table = await openTable(options);
  await table.share(true);
  const { path } = await table.link('ada', [1]);
  const { gmPhone } = await table.ok('PUT', '/sharing/gm-phone');
  return { ...table, player: table.lan + path, phone: table.lan + gmPhone };
}
