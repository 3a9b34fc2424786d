import type { Context } from 'hono';
import { type Api, createApi } from '../../api/app.ts';
import { type Channel, HEARTBEAT_MS, LINES } from '../../api/host.ts';
import type { StartThread } from '../../api/odds/queue.ts';
import type { Disk } from '../../api/store/disk.ts';
import { CampaignFolder } from '../../api/store/folder.ts';
import { builtIn } from '../../built-in.ts';
import { crc32 } from '../../engine/checksum.ts';

/** A line for each view, and an empty one as a heartbeat. */
function upgrade({ req }: Context, subscribe: (channel: Channel) => () => void): Response | undefined {
  if (req.header('accept') !== LINES) return undefined;
  let stop: () => void;
  const lines = new ReadableStream<string>({
    start(controller) {
      const send = (view: string): void => controller.enqueue(`${view}\n`);
      const end = (): void => {
        stop();
        controller.close();
      };
      const unsubscribe = subscribe({ send, end });
      const heartbeat = setInterval(() => send(''), HEARTBEAT_MS);
      stop = () => {
        clearInterval(heartbeat);
        unsubscribe();
      };
    },
    cancel: () => stop(),
  });
  return new Response(lines.pipeThrough(new TextEncoderStream()), { headers: { 'content-type': LINES } });
}

/** The API with no network: only this site's own pages can reach it. */
export function browserApi(disk: Disk, startThread: StartThread): Api {
  const folder = new CampaignFolder(disk, '', { idOf: (path) => crc32(path).toString(36) });
  return createApi({ rules: builtIn, folder, startThread, upgrade });
}
