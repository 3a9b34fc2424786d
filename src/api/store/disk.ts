import type { Driver } from '../ledger/database.ts';

/** The name of the campaign that a folder starts with. */
export const FIRST_CAMPAIGN = 'campaign.scarbook';

/** SQLite keeps a write that is under way in a file with this suffix. The two belong together. */
export const JOURNAL = '-journal';

/**
 * A host's files. Campaigns hold secrets, so all that is made here is for this user alone, with any folder above it.
 * An error's `code` is the system's or SQLite's name for it, such as `ENOSPC`.
 */
export interface Disk {
  /** Whether to block while another program has a file locked. A server must not, and tries again later. */
  readonly waits: boolean;
  /** A connection to a database in memory, for these files to be attached to. */
  connect(): Driver;
  /** How SQLite is to open a file that exists. */
  uriOf(file: string, mode: 'ro' | 'rw'): string;

  /** A free path, apart from the campaigns, for a file that need not outlast this program. */
  temporaryPath(): string;
  join(folder: string, name: string): string;
  dirname(path: string): string;
  basename(path: string): string;

  exists(path: string): boolean;
  /** None, if there is no such folder. */
  namesIn(folder: string): string[];
  /** Tells apart two files that have had the same path. */
  identityOf(file: string): string | undefined;
  /** In milliseconds. */
  modifiedAt(file: string): number | undefined;
  /** What is at a path. Anything but a campaign that we can read is refused. Never call it inside a transaction on that file. */
  inspect(file: string): 'nothing' | 'empty' | 'campaign';

  /** Makes an empty file if there is none. */
  create(file: string): void;
  read(file: string): Uint8Array<ArrayBuffer>;
  write(file: string, bytes: Uint8Array): void;
  copy(from: string, to: string): void;
  /** A crash leaves `to` whole, or not there. */
  rename(from: string, to: string): void;
  /** If it is there. */
  remove(file: string): void;
  /** Empty if there is none. */
  readText(file: string): string;
  /** An empty text removes the file. */
  writeText(file: string, text: string): void;

  /** Only where other programs reach the same files. */
  readonly shared?: {
    readonly pid: number;
    isRunning(pid: number): boolean;
    requireWritable(file: string): void;
    /** Deals with a write that a crash cut short. Never call it inside a transaction on that file. */
    replayJournal(disk: Disk, campaign: string): void;
  };
}

/** Lends `work` an empty file, and removes it afterwards unless `work` has renamed it. */
export function withScratch<T>(disk: Disk, file: string, work: () => T): T {
  const clear = (): void => {
    for (const suffix of ['', JOURNAL]) disk.remove(file + suffix);
  };
  clear();
  try {
    disk.create(file);
    return work();
  } finally {
    clear();
  }
}
