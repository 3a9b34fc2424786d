import { builtIn } from './built-in.ts';
import { Campaign } from './campaign/campaign.ts';
import type { Rules } from './engine/rules.ts';
import { CampaignFile } from './hosts/node/store/index.ts';

export type { Backup } from './api/backups/backups.ts';
export { FileFault } from './api/ledger/fault.ts';
export * from './browser.ts';
export { loadRules } from './hosts/node/rulebook-files.ts';
export { listBackups, type Restored, restoreBackup } from './hosts/node/store/index.ts';
export { defaultCampaign } from './hosts/node/store/location.ts';

/** The campaign saved in `file`. If there is none, the first step makes it. */
export function openCampaign(file: string, rules: Rules = builtIn): Campaign & { close(): void } {
  const ledger = new CampaignFile(file);
  return Object.assign(new Campaign(rules, ledger), { close: () => ledger.close() });
}
