export { type Backup, type BackupKind, backupFolder, listBackups } from './backups.ts';
export { FileFault } from './fault.ts';
export { CampaignFile } from './file.ts';
export { campaignFolder, defaultCampaign } from './location.ts';
export { BACKUP_KINDS } from './messages.ts';
export { type Restored, restoreBackup } from './restore.ts';
