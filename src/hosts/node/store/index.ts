export { describeBackup, describeRestore, type StepLine } from '../../../api/backups/describe.ts';
export { FileFault } from '../../../api/ledger/fault.ts';
export { type Backup, type BackupKind, backupFolder } from './backups.ts';
export { contentsOf } from './contents.ts';
export { CampaignFile } from './file.ts';
export { campaignFolder, defaultCampaign } from './location.ts';

export { isMissing, listBackups, missingCampaigns } from './renamed.ts';
export { type Restored, restoreBackup } from './restore.ts';
export { planRestore, type RestorePlan } from './restore-plan.ts';
