import { resolve } from 'node:path';
import {
  EMPTY_HEAD,
  type Entry,
  type Head,
  type Ledger,
  type LoggedEntry,
  type LogQuery,
} from '../campaign/ledger.ts';
import { MemoryLedger } from '../campaign/memory.ts';
import type { Reason } from '../language/refusal.ts';
import { backupFolder, isBackupDue, rotateBackups } from './backups.ts';
import { insertEntry, queryEntries, selectEntries } from './entries.ts';
import { FileFault } from './fault.ts';
import { MIGRATIONS, type Migrations, versionOf } from './format.ts';
import { BACKUP_FAILED, FILE_FAULTS } from './messages.ts';
import { create, openExisting, upgrade } from './open.ts';
import { headText, readAside, seal, writeHead } from './rows.ts';
import type { Sqlite } from './sqlite.ts';

/** A ledger in one SQLite file. The file is made by the first step that succeeds, never by looking. */
export class CampaignFile implements Ledger {
  readonly path: string;
  /** Why the backup after the latest step failed, if it did. The step itself is saved. */
  backupFault: Reason | undefined;
  readonly #migrations: Migrations;
  #sqlite: Sqlite | undefined;
  /** A file that was open is no longer at its path. That is a loss to report, not a new campaign. */
  #lost = false;
  /** The head as last read, so that an unchanged one keeps its identity and is parsed once. */
  #known: { body: string; head: Head } | undefined;
  /** Inside a transaction, the head so far. It is written once, at the end. */
  #working: Head | undefined;
  /** Takes the file's place during its first transaction. */
  #draft: MemoryLedger | undefined;

  constructor(path: string, migrations: Migrations = MIGRATIONS) {
    this.path = resolve(path);
    this.#migrations = migrations;
    this.#existing();
  }

  get exists(): boolean {
    return this.#existing() !== undefined;
  }

  head(): Head {
    if (this.#draft) return this.#draft.head();
    if (this.#working) return this.#working;
    const sqlite = this.#existing();
    return sqlite ? this.#headIn(sqlite) : EMPTY_HEAD;
  }

  entry(seq: number): LoggedEntry | undefined {
    return this.#draft ? this.#draft.entry(seq) : this.#find('seq', seq);
  }

  entryFor(request: string): LoggedEntry | undefined {
    return this.#draft ? this.#draft.entryFor(request) : this.#find('request', request);
  }

  entries(query: LogQuery): LoggedEntry[] {
    if (this.#draft) return this.#draft.entries(query);
    const sqlite = this.#existing();
    return sqlite ? queryEntries(sqlite, query, this.head().seq) : [];
  }

  append(entry: Entry, head: Head): void {
    if (this.#draft) {
      this.#draft.append(entry, head);
      return;
    }
    insertEntry(this.#created(), entry);
    this.#working = head;
  }

  transaction<T>(work: () => T): T {
    if (this.#draft || this.#working) return work();
    const sqlite = this.#existing();
    if (!sqlite) return this.#firstTransaction(work);
    upgrade(sqlite, this.#migrations);
    const [before, after, result] = this.#write(sqlite, work);
    if (after.seq > before.seq) this.#backUp(sqlite, after.seq);
    return result;
  }

  /** A value that is kept beside the log and is no part of the story, such as an access key. */
  aside<T>(name: string): T | undefined {
    const sqlite = this.#existing();
    return sqlite && (readAside(sqlite, name) as T | undefined);
  }

  /** Undefined removes it. */
  setAside(name: string, value: unknown): void {
    if (value === undefined) this.#existing()?.run('DELETE FROM aside WHERE name = ?', [name]);
    else this.#created().run('INSERT OR REPLACE INTO aside VALUES (?, ?, ?)', [name, ...seal(value)]);
  }

  close(): void {
    this.#sqlite?.close();
    this.#sqlite = undefined;
    this.#lost = false;
  }

  #write<T>(sqlite: Sqlite, work: () => T): [before: Head, after: Head, result: T] {
    try {
      const written = sqlite.transaction((): [Head, Head, T] => {
        // A newer scarbook may have migrated the file since we opened it.
        versionOf(sqlite, this.#migrations);
        const before = this.#headIn(sqlite);
        this.#working = before;
        const result = work();
        if (this.#working !== before) writeHead(sqlite, this.#working);
        return [before, this.#working, result];
      });
      if (sqlite.moved) throw new FileFault(FILE_FAULTS.gone, this.path);
      return written;
    } finally {
      this.#working = undefined;
    }
  }

  #backUp(sqlite: Sqlite, entries: number): void {
    this.backupFault = undefined;
    try {
      if (!isBackupDue(this.path, entries)) return;
      // Asked again under the lock: another process may have just made one.
      sqlite.transaction(() => isBackupDue(this.path, entries) && rotateBackups(this.path));
    } catch (error) {
      const damaged = error instanceof FileFault && error.reason.message === FILE_FAULTS.damaged;
      this.backupFault = { message: BACKUP_FAILED, values: { damaged, folder: backupFolder(this.path) } };
    }
  }

  /** Plays in memory first, so that a refusal leaves no empty file behind. */
  #firstTransaction<T>(work: () => T): T {
    const draft = new MemoryLedger();
    let result: T;
    this.#draft = draft;
    try {
      result = work();
    } finally {
      this.#draft = undefined;
    }
    if (draft.head().seq === 0) return result;

    this.#created();
    return this.transaction(() => {
      // Another process started the campaign meanwhile, so the work is done again on top of theirs.
      if (this.head().seq > 0) return work();
      for (const { undone: _, ...entry } of draft.entries({})) this.append(entry, draft.head());
      return result;
    });
  }

  /** Whatever is at the path now, which after a restore may not be the file that we had open. */
  #existing(): Sqlite | undefined {
    if (this.#sqlite && (this.#working || !this.#sqlite.moved)) return this.#sqlite;
    if (this.#sqlite) {
      this.close();
      this.#lost = true;
    }
    this.#sqlite = openExisting(this.path, this.#migrations);
    if (!this.#sqlite && this.#lost) throw new FileFault(FILE_FAULTS.gone, this.path);
    return this.#sqlite;
  }

  #created(): Sqlite {
    this.#sqlite = this.#existing() ?? create(this.path, this.#migrations);
    return this.#sqlite;
  }

  #headIn(sqlite: Sqlite): Head {
    const body = headText(sqlite);
    if (body !== this.#known?.body) this.#known = { body, head: JSON.parse(body) as Head };
    return this.#known.head;
  }

  #find(column: 'seq' | 'request', value: string | number): LoggedEntry | undefined {
    const sqlite = this.#existing();
    return sqlite && selectEntries(sqlite, `WHERE ${column} = ?`, [value])[0];
  }
}
