import { draftKey } from '../client/table.ts';

/** Where a tab lists the copies in one question that follow their live characters. */
export const followedKey = (campaign: string, start: string): string =>
  draftKey(campaign, `lab.followed.${start}`);
