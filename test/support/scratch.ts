import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder. It is removed when the test ends, after whatever the test opens later has been closed. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'scarbook-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
