import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { FileFault } from '../../../api/ledger/fault.ts';
import { FILE_FAULTS } from '../../../api/ledger/messages.ts';
import { REFUSALS } from '../messages.ts';

/** Text that outlives the server, in a file that only the GM can read. It is empty if there is none. */
export function readPrivate(file: string): string {
  try {
    return existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  } catch (error) {
    throw new FileFault(FILE_FAULTS.unopenable, file, { cause: (error as Error).message });
  }
}

/** An empty text removes the file. */
export function writePrivate(file: string, text: string): void {
  try {
    if (text === '') {
      rmSync(file, { force: true });
      return;
    }
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, `${text}\n`, { mode: 0o600 });
  } catch (error) {
    throw new FileFault(REFUSALS.cannotKeep, file, { cause: (error as Error).message });
  }
}
