import {
  EMPTY_HEAD,
  type Entry,
  type Head,
  type Ledger,
  type LoggedEntry,
  type LogQuery,
} from '../../campaign/ledger.ts';
import { MemoryLedger } from '../../campaign/memory.ts';
import type { Database } from './database.ts';
import { entryAt, insertEntry, queryEntries, selectEntries } from './entries.ts';
import { isFault } from './fault.ts';
import { FORMAT, migrate, versionOf } from './format.ts';
import { FILE_FAULTS } from './messages.ts';
import { readAside, type SavedHead, savedHead, writeAside, writeHead } from './rows.ts';

export type Written<T> = [before: Head, after: Head, result: T];

/** A ledger in SQL. A host says where its database is, which is made by the first step that succeeds, never by looking. */
export abstract class SqlLedger<Db extends Database = Database> implements Ledger {
  #known: SavedHead | undefined;
  /** The transaction under way. Its head is written once, at the end. */
  #writing: { readonly database: Db; head: Head; beforeFirstEntry?(): void } | undefined;
  /** Takes the database's place during its first transaction. */
  #draft: MemoryLedger | undefined;

  /** The database, if there is one yet. It is asked for at every use outside a transaction, so keep it open. */
  protected abstract open(): Db | undefined;
  /** Makes the database, and has `migrate` create its tables. */
  protected abstract create(): Db;
  /** Whoever meets damage, such as a player's page, the GM is the one who must hear of it. */
  protected abstract onDamage(): void;

  head(): Head {
    if (this.#draft) return this.#draft.head();
    if (this.#writing) return this.#writing.head;
    const database = this.open();
    return database ? this.#headIn(database) : EMPTY_HEAD;
  }

  entry(seq: number): LoggedEntry | undefined {
    return this.#draft ? this.#draft.entry(seq) : this.#read((database) => entryAt(database, seq));
  }

  entryFor(request: string): LoggedEntry | undefined {
    if (this.#draft) return this.#draft.entryFor(request);
    return this.#read((database) => selectEntries(database, 'WHERE request = ?', [request])[0]);
  }

  entries(query: LogQuery): LoggedEntry[] {
    if (this.#draft) return this.#draft.entries(query);
    return this.#read((database) => queryEntries(database, query, this.head().seq)) ?? [];
  }

  append(entry: Entry, head: Head): void {
    if (!this.#writing) {
      (this.#draft as MemoryLedger).append(entry, head);
      return;
    }
    const { database, beforeFirstEntry } = this.#writing;
    beforeFirstEntry?.();
    insertEntry(database, entry);
    this.#writing = { database, head };
  }

  transaction<T>(work: () => T): T {
    if (this.#draft || this.#writing) return work();
    const database = this.open();
    return database ? this.write(database, work)[2] : this.#firstTransaction(work);
  }

  /** A value that is stored beside the log and is no part of the story, such as an access key. */
  aside<T>(name: string): T | undefined {
    return this.#read((database) => readAside(database, name) as T | undefined);
  }

  setAside(name: string, value: unknown): void {
    writeAside(this.#existing() ?? this.create(), name, value);
  }

  /** One transaction. An older format is migrated only if an entry is added, and only once `beforeMigration` has run. */
  protected write<T>(database: Db, work: () => T, beforeMigration?: () => void): Written<T> {
    const upgrade = (): void => {
      beforeMigration?.();
      migrate(database);
    };
    try {
      return database.transaction(() => {
        // Asked every time: a newer scarbook may have migrated the file since we opened it.
        const beforeFirstEntry = versionOf(database) < FORMAT ? () => this.#read(upgrade) : undefined;
        const before = this.#headIn(database);
        this.#writing = { database, head: before, beforeFirstEntry };
        const result = work();
        if (this.#writing.head !== before) writeHead(database, this.#writing.head);
        return [before, this.#writing.head, result];
      });
    } finally {
      this.#writing = undefined;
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

    if (!this.open()) this.create();
    return this.transaction(() => {
      // Another process started the campaign meanwhile, so the work is done again on top of theirs.
      if (this.head().seq > 0) return work();
      for (const { undone: _, ...entry } of draft.entries({})) this.append(entry, draft.head());
      return result;
    });
  }

  #existing(): Db | undefined {
    return this.#writing?.database ?? this.open();
  }

  #read<T>(read: (database: Db) => T): T | undefined {
    const database = this.#existing();
    try {
      return database && read(database);
    } catch (error) {
      if (isFault(error, FILE_FAULTS.damaged)) this.onDamage();
      throw error;
    }
  }

  #headIn(database: Db): Head {
    this.#known = savedHead(database, this.#known);
    return this.#known.head;
  }
}
