import type { Context } from 'hono';
import { isLocked } from './ledger/fault.ts';

const PAUSE_MS = 40;
/** After this the page is told, so that it can say why it waits and ask again. */
const WAIT_MS = 1000;

/** Tries `work` again while another program has a campaign's file locked, so that only this request waits. */
export async function whenUnlocked<T>(context: Context, work: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + WAIT_MS;
  for (;;) {
    const started = performance.now();
    try {
      return await work();
    } catch (error) {
      if (!isLocked(error) || performance.now() >= deadline) throw error;
      // A try that was slow, such as a restore, leaves other requests as long again.
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS + performance.now() - started));
      if (context.req.raw.signal.aborted) throw error;
    }
  }
}
