import { resolve } from 'node:path';
import { insertEntry, queryEntries, selectEntries } from '../../../api/ledger/entries.ts';
import { FileFault, isFault, isLocked } from '../../../api/ledger/fault.ts';
import { versionOf } from '../../../api/ledger/format.ts';
import { BACKUP_FAILED, FILE_FAULTS } from '../../../api/ledger/messages.ts';
import {
  readAllAside,
  readAside,
  type SavedHead,
  savedHead,
  seal,
  writeHead,
} from '../../../api/ledger/rows.ts';
import {
  EMPTY_HEAD,
  type Entry,
  type Head,
  type Ledger,
  type LoggedEntry,
  type LogQuery,
} from '../../../campaign/ledger.ts';
import { MemoryLedger } from '../../../campaign/memory.ts';
import type { Reason } from '../../../language/refusal.ts';
import {
  type BackupFailure,
  backupFailureOf,
  clearBackupFailure,
  markBackupFailure,
} from './backup-failure.ts';
import { automaticBackups, backupFolder, isBackupDue, rotateBackups, withBackup } from './backups.ts';
import { contentsOf } from './contents.ts';
import { replayJournal } from './journal.ts';
import { create, openExisting, upgrade } from './open.ts';
import type { Access, Sqlite } from './sqlite.ts';

/** A ledger in one SQLite file. The file is made by the first step that succeeds, never by looking. */
export class CampaignFile implements Ledger {
  readonly path: string;
  readonly #access: Access;
  /** A failure that could not be marked on the disk. */
  #unmarked: BackupFailure | undefined;
  #sqlite: Sqlite | undefined;
  /** A file that was open is no longer at its path. That is a loss to report, not a new campaign. */
  #lost = false;
  #known: SavedHead | undefined;
  /** Inside a transaction, the head so far. It is written once, at the end. */
  #working: Head | undefined;
  /** Inside a transaction, until its first entry: one that adds none leaves an older format as it is. */
  #upgrade: (() => void) | undefined;
  /** Takes the file's place during its first transaction. */
  #draft: MemoryLedger | undefined;

  constructor(path: string, access: Access = {}) {
    this.path = resolve(path);
    this.#access = access;
    this.#existing();
  }

  get exists(): boolean {
    return this.#existing() !== undefined;
  }

  /** Why backups cannot be made. It lasts, for every process, until one succeeds or a backup is restored. */
  get backupFault(): Reason | undefined {
    const failure = this.#unmarked ?? backupFailureOf(this.path);
    return failure && { message: BACKUP_FAILED[failure], values: { folder: backupFolder(this.path) } };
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
    return sqlite ? this.#notingDamage(() => queryEntries(sqlite, query, this.head().seq)) : [];
  }

  append(entry: Entry, head: Head): void {
    if (this.#draft) {
      this.#draft.append(entry, head);
      return;
    }
    this.#upgrade?.();
    this.#upgrade = undefined;
    insertEntry(this.#created(), entry);
    this.#working = head;
  }

  transaction<T>(work: () => T): T {
    if (this.#draft || this.#working) return work();
    const sqlite = this.#existing();
    if (!sqlite) return this.#firstTransaction(work);
    const [before, after, result] = this.#write(sqlite, work);
    const closesSession = after.state.scene.session > before.state.scene.session;
    try {
      if (after.seq > before.seq)
        this.#backUp(sqlite, () => closesSession || isBackupDue(this.path, after.seq));
    } catch (error) {
      // The step is saved, and the next one will find the backup still due.
      if (!isLocked(error)) throw error;
    }
    return result;
  }

  /** Makes an automatic backup, unless the last has every step. `backupFault` then says whether it failed. */
  backUp(): void {
    const sqlite = this.#existing();
    const isBehind = (): boolean => {
      const [backup] = automaticBackups(this.path);
      const [saved, last] = [backup && contentsOf(backup)?.last, this.entry(this.head().seq)];
      return saved?.seq !== last?.seq || saved?.at !== last?.at;
    };
    if (sqlite) this.#backUp(sqlite, () => this.backupFault !== undefined || isBehind());
  }

  /** A value that is kept beside the log and is no part of the story, such as an access key. */
  aside<T>(name: string): T | undefined {
    const sqlite = this.#existing();
    return sqlite && (this.#notingDamage(() => readAside(sqlite, name)) as T | undefined);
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
    this.#unmarked = undefined;
  }

  #write<T>(sqlite: Sqlite, work: () => T): [before: Head, after: Head, result: T] {
    try {
      const written = withBackup(sqlite, 'migration', (backUp): [Head, Head, T] => {
        // A newer scarbook may have migrated the file since we opened it.
        versionOf(sqlite);
        this.#upgrade = () => this.#notingDamage(() => upgrade(sqlite, backUp));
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
      this.#upgrade = undefined;
    }
  }

  #backUp(sqlite: Sqlite, isDue: () => boolean): void {
    try {
      if (!isDue()) return;
      sqlite.transaction(() => {
        // Asked again under the lock: another process may have just made one.
        if (!isDue()) return;
        // A backup holds no keys, so it would not show damage to them.
        readAllAside(sqlite);
        rotateBackups(this.path);
        clearBackupFailure(this.path);
      });
      this.#unmarked = undefined;
    } catch (error) {
      if (isLocked(error)) throw error;
      this.#fail(isFault(error, FILE_FAULTS.damaged) ? 'damaged' : 'unwritable');
    }
  }

  /** Whoever meets damage, such as a player's page, the GM is the one who must hear of it. */
  #notingDamage<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (isFault(error, FILE_FAULTS.damaged) && backupFailureOf(this.path) !== 'damaged')
        this.#fail('damaged');
      throw error;
    }
  }

  #fail(failure: BackupFailure): void {
    this.#unmarked = markBackupFailure(this.path, failure) ? undefined : failure;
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
    if (this.#working) return this.#sqlite;
    replayJournal(this.path, this.#access);
    if (this.#sqlite && !this.#sqlite.moved) return this.#sqlite;
    if (this.#sqlite) {
      this.close();
      this.#lost = true;
    }
    this.#sqlite = openExisting(this.path, this.#access);
    if (!this.#sqlite && this.#lost) throw new FileFault(FILE_FAULTS.gone, this.path);
    return this.#sqlite;
  }

  #created(): Sqlite {
    this.#sqlite = this.#existing() ?? create(this.path, this.#access);
    return this.#sqlite;
  }

  #headIn(sqlite: Sqlite): Head {
    this.#known = savedHead(sqlite, this.#known);
    return this.#known.head;
  }

  #find(column: 'seq' | 'request', value: string | number): LoggedEntry | undefined {
    const sqlite = this.#existing();
    return sqlite && this.#notingDamage(() => selectEntries(sqlite, `WHERE ${column} = ?`, [value])[0]);
  }
}
