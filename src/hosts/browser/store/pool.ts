import type { SAHPoolUtil, Sqlite3Static } from '@sqlite.org/sqlite-wasm';

/** Database files, each named by an absolute path. It has no folders, and cannot rename. */
export interface Pool {
  /** How SQLite is to open one. More parameters may follow. */
  uriOf(name: string): string;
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
/** While the browser has yet to close the last backend's files. Browsers differ in the error. */
const BUSY = { errors: ['NoModificationAllowedError', 'InvalidStateError'], pauseMs: 50, tries: 400 };

async function install(sqlite3: Sqlite3Static, directory: string): Promise<SAHPoolUtil> {
  // By default, a pool that fails to open is deleted.
  const options = { directory, preserveOnInitFailure: true, forceReinitIfPreviouslyFailed: true };
  for (let tries = 1; ; tries++) {
    try {
      return await sqlite3.installOpfsSAHPoolVfs(options);
    } catch (error) {
      if (tries === BUSY.tries || !BUSY.errors.includes((error as Error).name)) throw error;
      await new Promise((resolve) => setTimeout(resolve, BUSY.pauseMs));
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
    uriOf: (name) => `file:${name}?vfs=${pool.vfsName}`,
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

/** In the WebAssembly module's own files, which last as long as it does. */
export function memoryPool({ capi, oo1 }: Sqlite3Static): Pool {
  const names = new Set<string>();
  // sqlite-wasm has no call that makes a folder there, or removes a file.
  const flat = (name: string): string => name.replaceAll('/', '+');
  const uriOf = (name: string): string => `file:${flat(name)}?vfs=unix`;
  const fill = (name: string, bytes: Uint8Array = new Uint8Array()): void =>
    capi.sqlite3_js_posix_create_file(flat(name), bytes);
  const write = (name: string, bytes?: Uint8Array): void => {
    fill(name, bytes);
    names.add(name);
  };
  return {
    uriOf,
    write,
    names: () => [...names],
    create: (name) => names.has(name) || write(name),
    remove: (name) => names.delete(name) && fill(name),
    read(name) {
      const database = new oo1.DB(uriOf(name));
      try {
        return capi.sqlite3_js_db_export(database);
      } finally {
        database.close();
      }
    },
    reserve: async () => {},
  };
}
