import type { Reason } from '../../language/refusal.ts';
import { FileFault, isFault, isLocked, onFile } from '../ledger/fault.ts';
import { migrate, versionOf } from '../ledger/format.ts';
import { SqlLedger, type Written } from '../ledger/ledger.ts';
import { BACKUP_FAILED, FILE_FAULTS } from '../ledger/messages.ts';
import { readAllAside } from '../ledger/rows.ts';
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
import type { Disk } from './disk.ts';
import { contentsOf } from './inspect.ts';
import { adoptBackups } from './renamed.ts';
import { Sqlite, withSqlite } from './sqlite.ts';

/** A ledger in one SQLite file, which it backs up. */
export class StoredCampaign extends SqlLedger<Sqlite> {
  readonly path: string;
  readonly #disk: Disk;
  /** A failure that could not be marked on the disk. */
  #unmarked: BackupFailure | undefined;
  #sqlite: Sqlite | undefined;
  /** A file that was open is no longer at its path. That is a loss to report, not a new campaign. */
  #lost = false;

  constructor(disk: Disk, path: string) {
    super();
    this.path = path;
    this.#disk = disk;
    this.open();
  }

  /** Why backups cannot be made. It lasts, for every process, until one succeeds or a backup is restored. */
  get backupFault(): Reason | undefined {
    const failure = this.#unmarked ?? backupFailureOf(this.#disk, this.path);
    return failure && { message: BACKUP_FAILED[failure], values: { folder: backupFolder(this.path) } };
  }

  /** Makes an automatic backup, unless the last has every step. `backupFault` then says whether it failed. */
  backUp(): void {
    const sqlite = this.open();
    const isBehind = (): boolean => {
      const [backup] = automaticBackups(this.#disk, this.path);
      const [saved, last] = [backup && contentsOf(this.#disk, backup)?.last, this.entry(this.head().seq)];
      return saved?.seq !== last?.seq || saved?.at !== last?.at;
    };
    if (sqlite) this.#backUp(sqlite, () => this.backupFault !== undefined || isBehind());
  }

  /** It opens again when it is next used. */
  close(): void {
    this.#sqlite?.close();
    this.#sqlite = undefined;
    this.#lost = false;
    this.#unmarked = undefined;
  }

  /** Whatever is at the path now, which after a restore may not be the file that we had open. */
  protected open(): Sqlite | undefined {
    this.#disk.shared?.replayJournal(this.#disk, this.path);
    if (this.#sqlite && !this.#sqlite.moved) return this.#sqlite;
    if (this.#sqlite) {
      this.close();
      this.#lost = true;
    }
    const found = this.#disk.inspect(this.path);
    if (found === 'campaign') {
      adoptBackups(this.#disk, this.path);
      sweepScratch(this.#disk, this.path);
      this.#sqlite = new Sqlite(this.#disk, this.path);
      return this.#sqlite;
    }
    // An empty file is a fresh start, unless its backups show that it once held a campaign.
    // The second look tells that from a campaign which another process has started meanwhile.
    if (
      found === 'empty' &&
      automaticBackups(this.#disk, this.path).length > 0 &&
      this.#disk.inspect(this.path) === 'empty'
    )
      throw new FileFault(FILE_FAULTS.damaged, this.path);
    if (this.#lost) throw new FileFault(FILE_FAULTS.gone, this.path);
    return undefined;
  }

  protected create(): Sqlite {
    onFile(this.path, () => {
      keepEarlierBackups(this.#disk, this.path);
      this.#disk.create(this.path);
      clearBackupFailure(this.#disk, this.path);
    });
    // Asked under the lock: another process may have got here first.
    const start = (sqlite: Sqlite): unknown =>
      sqlite.transaction(() => versionOf(sqlite) === 0 && migrate(sqlite));
    withSqlite(this.#disk, this.path, start);
    this.#sqlite = new Sqlite(this.#disk, this.path);
    return this.#sqlite;
  }

  protected onDamage(): void {
    if (backupFailureOf(this.#disk, this.path) !== 'damaged') this.#fail('damaged');
  }

  protected override write<T>(sqlite: Sqlite, work: () => T): Written<T> {
    const [before, after, result] = withBackup(this.#disk, this.path, 'migration', (backUp) =>
      super.write(sqlite, work, () => {
        onFile(this.path, () => this.#disk.shared?.requireWritable(this.path));
        backUp();
      }),
    );
    if (sqlite.moved) throw new FileFault(FILE_FAULTS.gone, this.path);
    const closesSession = after.state.scene.session > before.state.scene.session;
    try {
      if (after.seq > before.seq)
        this.#backUp(sqlite, () => closesSession || isBackupDue(this.#disk, this.path, after.seq));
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
        rotateBackups(this.#disk, this.path);
        clearBackupFailure(this.#disk, this.path);
      });
      this.#unmarked = undefined;
    } catch (error) {
      if (isLocked(error)) throw error;
      this.#fail(isFault(error, FILE_FAULTS.damaged) ? 'damaged' : 'unwritable');
    }
  }

  #fail(failure: BackupFailure): void {
    this.#unmarked = markBackupFailure(this.#disk, this.path, failure) ? undefined : failure;
  }
}
