import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { BackupStore } from '../../../api/backups/backups.ts';
import type { CampaignFolder } from '../../../api/host.ts';
import { backupFolder, backupsOf } from './backups.ts';
import { namesIn, readPrivate, writePrivate } from './disk.ts';
import { CampaignFile } from './file.ts';
import { contentsOf } from './inspect.ts';
import { defaultCampaign } from './location.ts';
import { isMissing, listBackups, missingCampaigns } from './renamed.ts';
import { applyRestore } from './restore.ts';
import { planRestore } from './restore-plan.ts';

const EXTENSION = '.scarbook';
const NO_WAIT = { waits: false };

export const DISK_BACKUPS: BackupStore = {
  backupFolder,
  listBackups,
  contentsOf,
  planRestore: (campaign, number) => planRestore(campaign, number, NO_WAIT),
  applyRestore: (campaign, plan) => applyRestore(campaign, plan, NO_WAIT),
};

/** The campaigns in a folder, and a `chosen` one that may lie elsewhere. */
export function diskFolder(path: string, chosen: string | undefined): CampaignFolder {
  const folder = resolve(path);
  const first = resolve(chosen ?? defaultCampaign(folder));
  // The list is stored apart from the campaigns, so that a damaged or missing one can be archived too.
  const archive = join(folder, 'archived');
  const archived = (): string[] =>
    readPrivate(archive)
      .split('\n')
      .filter(Boolean)
      .map((line) => resolve(folder, line));
  return {
    first,
    chosen: chosen !== undefined,
    isMissing,
    archived,
    pathFor: (name) => join(folder, name + EXTENSION),
    idOf: (file) => createHash('sha256').update(file).digest('hex').slice(0, 12),
    open: (file) => new CampaignFile(file, NO_WAIT),
    paths() {
      const all = [...namesIn(folder).map((name) => join(folder, name)), ...missingCampaigns(folder)];
      return [...new Set([first, ...all.filter((file) => file.endsWith(EXTENSION)).sort()])];
    },
    playedAt(file) {
      const newest = existsSync(file) ? file : backupsOf(file)[0]?.file;
      return newest ? statSync(newest, { throwIfNoEntry: false })?.mtimeMs : undefined;
    },
    setArchived(file, wanted) {
      const before = archived();
      if (before.includes(file) === wanted) return;
      const files = wanted ? [...before, file] : before.filter((each) => each !== file);
      // By name alone, so that the folder can move.
      const lines = files.map((each) => (each === join(folder, basename(each)) ? basename(each) : each));
      writePrivate(archive, lines.join('\n'));
    },
  };
}
