export { type Backup, type BackupKind, backupFolder, listBackups } from './backups.ts';
export { FileFault } from './fault.ts';
export { CampaignFile } from './file.ts';
export { FORMAT_VERSION } from './format.ts';
export { campaignFolder, defaultCampaign } from './location.ts';
export { BACKUP_FAILED, BACKUP_KINDS } from './messages.ts';
export { type Restored, restoreBackup } from './restore.ts';
