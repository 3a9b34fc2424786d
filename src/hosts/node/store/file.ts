import { accessSync, constants } from 'node:fs';
import { resolve } from 'node:path';
import { FileFault, isFault, isLocked, onFile } from '../../../api/ledger/fault.ts';
import { migrate, versionOf } from '../../../api/ledger/format.ts';
import { SqlLedger, type Written } from '../../../api/ledger/ledger.ts';
import { BACKUP_FAILED, FILE_FAULTS } from '../../../api/ledger/messages.ts';
import { readAllAside } from '../../../api/ledger/rows.ts';
import type { Reason } from '../../../language/refusal.ts';
import {
  type BackupFailure,
  backupFailureOf,
  clearBackupFailure,
  markBackupFailure,
} from './backup-failure.ts';
import {
  automaticBackups,
  backupFolder,
  isBackupDue,
  keepEarlierBackups,
  rotateBackups,
  sweepScratch,
  withBackup,
} from './backups.ts';
import { createPrivate } from './disk.ts';
import { contentsOf, inspect } from './inspect.ts';
import { replayJournal } from './journal.ts';
import { adoptBackups } from './renamed.ts';
import { type OpenOptions, Sqlite, withSqlite } from './sqlite.ts';

/** A ledger in one SQLite file, which it backs up. */
export class CampaignFile extends SqlLedger<Sqlite> {
  readonly path: string;
  readonly #access: OpenOptions;
  /** A failure that could not be marked on the disk. */
  #unmarked: BackupFailure | undefined;
  #sqlite: Sqlite | undefined;
  /** A file that was open is no longer at its path. That is a loss to report, not a new campaign. */
  #lost = false;

  constructor(path: string, access: OpenOptions = {}) {
    super();
    this.path = resolve(path);
    this.#access = access;
    this.open();
  }

  /** Why backups cannot be made. It lasts, for every process, until one succeeds or a backup is restored. */
  get backupFault(): Reason | undefined {
    const failure = this.#unmarked ?? backupFailureOf(this.path);
    return failure && { message: BACKUP_FAILED[failure], values: { folder: backupFolder(this.path) } };
  }

  /** Makes an automatic backup, unless the last has every step. `backupFault` then says whether it failed. */
  backUp(): void {
    const sqlite = this.open();
    const isBehind = (): boolean => {
      const [backup] = automaticBackups(this.path);
      const [saved, last] = [backup && contentsOf(backup)?.last, this.entry(this.head().seq)];
      return saved?.seq !== last?.seq || saved?.at !== last?.at;
    };
    if (sqlite) this.#backUp(sqlite, () => this.backupFault !== undefined || isBehind());
  }

  close(): void {
    this.#sqlite?.close();
    this.#sqlite = undefined;
    this.#lost = false;
    this.#unmarked = undefined;
  }

  /** Whatever is at the path now, which after a restore may not be the file that we had open. */
  protected open(): Sqlite | undefined {
    replayJournal(this.path, this.#access);
    if (this.#sqlite && !this.#sqlite.moved) return this.#sqlite;
    if (this.#sqlite) {
      this.close();
      this.#lost = true;
    }
    const found = inspect(this.path);
    if (found === 'campaign') {
      adoptBackups(this.path);
      sweepScratch(this.path);
      this.#sqlite = new Sqlite(this.path, this.#access);
      return this.#sqlite;
    }
    // An empty file is a fresh start, unless its backups show that it once held a campaign.
    // The second look tells that from a campaign which another process has started meanwhile.
    if (found === 'empty' && automaticBackups(this.path).length > 0 && inspect(this.path) === 'empty')
      throw new FileFault(FILE_FAULTS.damaged, this.path);
    if (this.#lost) throw new FileFault(FILE_FAULTS.gone, this.path);
    return undefined;
  }

  protected create(): Sqlite {
    onFile(this.path, () => {
      keepEarlierBackups(this.path);
      createPrivate(this.path);
      clearBackupFailure(this.path);
    });
    // Asked under the lock: another process may have got here first.
    const start = (sqlite: Sqlite): unknown =>
      sqlite.transaction(() => versionOf(sqlite) === 0 && migrate(sqlite));
    withSqlite(this.path, start, this.#access);
    this.#sqlite = new Sqlite(this.path, this.#access);
    return this.#sqlite;
  }

  protected onDamage(): void {
    if (backupFailureOf(this.path) !== 'damaged') this.#fail('damaged');
  }

  protected override write<T>(sqlite: Sqlite, work: () => T): Written<T> {
    const [before, after, result] = withBackup(this.path, 'migration', (backUp) =>
      super.write(sqlite, work, () => {
        onFile(this.path, () => accessSync(this.path, constants.W_OK));
        backUp();
      }),
    );
    if (sqlite.moved) throw new FileFault(FILE_FAULTS.gone, this.path);
    const closesSession = after.state.scene.session > before.state.scene.session;
    try {
      if (after.seq > before.seq)
        this.#backUp(sqlite, () => closesSession || isBackupDue(this.path, after.seq));
    } catch (error) {
      // The step is saved, and the next one will find the backup still due.
      if (!isLocked(error)) throw error;
    }
    return [before, after, result];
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

  #fail(failure: BackupFailure): void {
    this.#unmarked = markBackupFailure(this.path, failure) ? undefined : failure;
  }
}
