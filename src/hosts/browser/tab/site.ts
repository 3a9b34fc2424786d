import { channelOf } from '../protocol.ts';

/** Sites that share an origin share its storage too, so each names its own by its path. */
export const SITE = `scarbook ${new URL('.', location.href).pathname}`;

/** The build that this page is of. */
export const VERSION = document.querySelector<HTMLMetaElement>('meta[name=version]')?.content ?? '';

/** Where the site's campaigns lie, in the browser's private file system. */
export const DIRECTORY = encodeURIComponent(SITE);

/** A browser that blocks all storage refuses channels too. */
export function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return channelOf(SITE, name);
  } catch {
    return undefined;
  }
}

/** Whether this browser has run the site before. Throws where nothing can be stored. */
export async function hasStored(): Promise<boolean> {
  const root = await navigator.storage.getDirectory();
  return root.getDirectoryHandle(DIRECTORY).then(
    () => true,
    () => false,
  );
}
