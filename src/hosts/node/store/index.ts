/** The store on this computer's files, as the library and the command line use it. */

import { resolve } from 'node:path';
import type { Backup } from '../../../api/backups/backups.ts';
import { StoredCampaign } from '../../../api/store/file.ts';
import * as renamed from '../../../api/store/renamed.ts';
import { applyRestore, type Restored } from '../../../api/store/restore.ts';
import { planRestore } from '../../../api/store/restore-plan.ts';
import { DISK } from './disk.ts';

export { FileFault } from '../../../api/ledger/fault.ts';
export { backupFolder } from '../../../api/store/backups.ts';
export type { Restored };

export class CampaignFile extends StoredCampaign {
  constructor(path: string) {
    super(DISK, resolve(path));
  }
}

/** Newest first. */
export function listBackups(campaign: string): Backup[] {
  return renamed.listBackups(DISK, campaign);
}

export function isMissing(campaign: string): boolean {
  return renamed.isMissing(DISK, campaign);
}

/** Puts a backup in the campaign's place. What was there is kept, and its access keys stay in force. */
export function restoreBackup(path: string, number: number): Restored {
  const campaign = resolve(path);
  return applyRestore(DISK, campaign, planRestore(DISK, campaign, number));
}
