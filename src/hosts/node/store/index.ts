export { describeBackup, describeRestore, type StepLine } from './backup-words.ts';
export { type Backup, type BackupKind, backupFolder } from './backups.ts';
export { contentsOf } from './contents.ts';
export { FileFault } from './fault.ts';
export { CampaignFile } from './file.ts';
export { campaignFolder, defaultCampaign } from './location.ts';

export { isMissing, listBackups, missingCampaigns } from './renamed.ts';
export { type Restored, restoreBackup } from './restore.ts';
export { planRestore, type RestorePlan } from './restore-plan.ts';
