import { copyFileSync, existsSync, renameSync } from 'node:fs';
import type { Access } from './access.ts';
import { markBackupFailure } from './backup-failure.ts';
import { nextBackup, scratchFor } from './backups.ts';
import { copyPrivate, JOURNAL, withScratch } from './disk.ts';
import { ifReadable, isFault, onFile } from './fault.ts';
import { FILE_FAULTS } from './messages.ts';
import { verify } from './rows.ts';
import { withSqlite } from './sqlite.ts';

/** Whether a crash left a journal that SQLite would replay. One who may not write is refused just then. */
function isReplayDue(campaign: string, { waits }: Access): boolean {
  if (!existsSync(campaign + JOURNAL) || !existsSync(campaign)) return false;
  try {
    ifReadable(() =>
      withSqlite(campaign, (sqlite) => sqlite.number('PRAGMA campaign.user_version'), {
        waits,
        readOnly: true,
      }),
    );
    return false;
  } catch (error) {
    if (isFault(error, FILE_FAULTS.readOnly)) return true;
    throw error;
  }
}

/**
 * Takes back a write that a crash cut short. SQLite would do so by itself, even into another file that has
 * since been copied to this path, and so ruin it. The bytes are therefore kept first, and dropped only
 * if the replay has plainly mended them. Never call it inside a transaction on the same file.
 */
export function replayJournal(campaign: string, access: Access): void {
  if (!isReplayDue(campaign, access)) return;
  const found = scratchFor(campaign, 'interrupted');
  onFile(campaign, () =>
    withScratch(found, () => {
      copyPrivate(campaign, found);
      const before = ifReadable(() => withSqlite(found, verify));
      const keep = (): void => {
        const backup = nextBackup(campaign, before ? 'interrupted' : 'unreadable', before?.seq ?? 0);
        renameSync(found, backup.file);
      };
      const after = ifReadable(() =>
        withSqlite(
          campaign,
          (sqlite) =>
            sqlite.transaction(() => {
              const head = verify(sqlite);
              if (before && JSON.stringify(before) !== JSON.stringify(head)) keep();
              return head;
            }),
          // The replay may have begun, so this is no time to give up.
          { waits: true },
        ),
      );
      if (after) return;
      if (before) copyFileSync(found, campaign);
      else markBackupFailure(campaign, 'damaged');
      keep();
    }),
  );
}
