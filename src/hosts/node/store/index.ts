export { FileFault } from '../../../api/ledger/fault.ts';
export { backupFolder } from './backups.ts';
export { CampaignFile } from './file.ts';
export { contentsOf } from './inspect.ts';
export { isMissing, listBackups, missingCampaigns } from './renamed.ts';
export { type Restored, restoreBackup } from './restore.ts';
export { planRestore } from './restore-plan.ts';
