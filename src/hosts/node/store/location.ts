import { homedir } from 'node:os';
import { join } from 'node:path';
import { FIRST_CAMPAIGN } from '../../../api/store/disk.ts';

/** The folder for campaigns: in the user's home, so that it survives an update of scarbook. */
export function campaignFolder(): string {
  return process.env.SCARBOOK_HOME || join(homedir(), '.scarbook');
}

/** The campaign that every command uses unless it is given another. */
export function defaultCampaign(folder: string = campaignFolder()): string {
  return join(folder, FIRST_CAMPAIGN);
}
