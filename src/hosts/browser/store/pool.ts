import type { Database, SAHPoolUtil, Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import { cached } from '../../../engine/data.ts';

/** Database files, each named by an absolute path. It has no folders, and cannot rename. */
export interface Pool {
  readonly vfs: string;
  names(): string[];
  create(name: string): void;
  read(name: string): Uint8Array<ArrayBuffer>;
  /** A new file gets its name only once all of it is written. */
  write(name: string, bytes: Uint8Array): void;
  remove(name: string): void;
  /** Files are used without waiting, but can only be added by waiting, so call this before each request. */
  reserve(): Promise<void>;
}

/** More than a request makes: a campaign, its backups, a draft, and their journals. */
const SPARE_FILES = 8;
const BUSY_PAUSE_MS = 50;

async function install(sqlite3: Sqlite3Static, directory: string): Promise<SAHPoolUtil> {
  // By default, a pool that fails to open is deleted.
  const options = { directory, preserveOnInitFailure: true, forceReinitIfPreviouslyFailed: true };
  for (;;) {
    try {
      return await sqlite3.installOpfsSAHPoolVfs(options);
    } catch (error) {
      // The worker before this one has been ended, and the browser has yet to close its files.
      if ((error as Error).name !== 'NoModificationAllowedError') throw error;
      await new Promise((resolve) => setTimeout(resolve, BUSY_PAUSE_MS));
    }
  }
}

/** In the browser's private file system, where only one worker at a time can have it. */
export async function storedPool(sqlite3: Sqlite3Static, directory: string): Promise<Pool> {
  const pool = await install(sqlite3, directory);
  let reserving: Promise<unknown> = Promise.resolve();
  const addMissing = (): unknown => {
    const missing = SPARE_FILES - (pool.getCapacity() - pool.getFileCount());
    return missing > 0 && pool.addCapacity(missing);
  };
  return {
    vfs: pool.vfsName,
    names: () => pool.getFileNames(),
    create: (name) => new pool.OpfsSAHPoolDb(name).close(),
    read: (name) => pool.exportFile(name) as Uint8Array<ArrayBuffer>,
    write: (name, bytes) => pool.importDb(name, bytes),
    remove: (name) => pool.unlink(name),
    async reserve() {
      // With no room for more, campaigns can still be read, and a write says what is wrong.
      reserving = reserving.then(addMissing).catch(() => {});
      await reserving;
    },
  };
}

export function memoryPool({ capi, oo1, wasm }: Sqlite3Static): Pool {
  /** SQLite keeps a file of `memdb` for as long as a connection has it. */
  const files = new Map<string, Database>();
  const uriOf = (name: string): string => `file:${name}?vfs=memdb`;
  const open = (name: string): Database => cached(files, name, () => new oo1.DB(uriOf(name)));
  return {
    vfs: 'memdb',
    names: () => [...files.keys()],
    create: open,
    read: (name) => capi.sqlite3_js_db_export(open(name)),
    write(name, bytes) {
      const source = new oo1.DB();
      try {
        const [address, { length }] = [wasm.allocFromTypedArray(bytes), bytes];
        source.checkRc(
          capi.sqlite3_deserialize(
            source,
            'main',
            address,
            length,
            length,
            capi.SQLITE_DESERIALIZE_FREEONCLOSE,
          ),
        );
        open(name);
        source.exec({ sql: 'VACUUM INTO ?', bind: [uriOf(name)] });
      } finally {
        source.close();
      }
    },
    remove(name) {
      files.get(name)?.close();
      files.delete(name);
    },
    reserve: async () => {},
  };
}
