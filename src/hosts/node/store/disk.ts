import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { FileFault, onFile } from '../../../api/ledger/fault.ts';
import { HEADER, validateHeader } from '../../../api/ledger/format.ts';
import { FILE_FAULTS } from '../../../api/ledger/messages.ts';
import type { Disk } from '../../../api/store/disk.ts';
import { REFUSALS } from '../messages.ts';
import { libsqlDriver } from './driver.ts';
import { replayJournal } from './journal.ts';

/**
 * It reads the header itself, because merely opening another program's database can change it.
 * Closing any descriptor drops a process's locks, which is why no transaction may be under way.
 */
function inspect(file: string): ReturnType<Disk['inspect']> {
  const header = new Uint8Array(HEADER.length);
  try {
    const descriptor = fs.openSync(file, 'r');
    try {
      if (fs.readSync(descriptor, header) === 0) return 'empty';
    } finally {
      fs.closeSync(descriptor);
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return 'nothing';
    throw new FileFault(FILE_FAULTS.unopenable, file, { cause: message });
  }
  validateHeader(header, file);
  return 'campaign';
}

function create(file: string): void {
  fs.mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  fs.closeSync(fs.openSync(file, 'a', 0o600));
}

function write(file: string, content: Uint8Array | string): void {
  create(file);
  fs.writeFileSync(file, content);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** This computer's files. */
export const DISK: Disk = {
  waits: true,
  connect: libsqlDriver,
  uriOf: (file, mode) => `file:${encodeURIComponent(file)}?mode=${mode}`,
  temporaryPath: () => join(tmpdir(), `scarbook-${crypto.randomUUID()}`),
  join,
  dirname,
  basename,
  inspect,
  create,
  write,
  exists: fs.existsSync,
  read: (file) => fs.readFileSync(file),
  rename: (from, to) => fs.renameSync(from, to),
  remove: (file) => fs.rmSync(file, { force: true }),
  modifiedAt: (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs,
  namesIn: (folder) =>
    onFile(folder, () =>
      fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder) : [],
    ),
  identityOf(file) {
    const stats = onFile(file, () => fs.statSync(file, { bigint: true, throwIfNoEntry: false }));
    return stats && `${stats.dev}:${stats.ino}`;
  },
  copy(from, to) {
    fs.copyFileSync(from, to);
    fs.chmodSync(to, 0o600);
  },
  readText(file) {
    try {
      return fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim() : '';
    } catch (error) {
      throw new FileFault(FILE_FAULTS.unopenable, file, { cause: (error as Error).message });
    }
  },
  writeText(file, text) {
    try {
      if (text === '') fs.rmSync(file, { force: true });
      else write(file, `${text}\n`);
    } catch (error) {
      throw new FileFault(REFUSALS.cannotKeep, file, { cause: (error as Error).message });
    }
  },
  shared: {
    pid: process.pid,
    isRunning,
    requireWritable: (file) => fs.accessSync(file, fs.constants.W_OK),
    replayJournal,
  },
};
