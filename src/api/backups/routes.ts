import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import {
  backupFolder,
  describeBackup,
  describeRestore,
  listBackups,
  planRestore,
} from '../../hosts/node/store/index.ts';
import { carryOut, type Restored } from '../../hosts/node/store/restore.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import { REFUSALS } from '../messages.ts';
import { bodyOf, campaignIn, languageIn, ownId } from '../request.ts';
import type { BackupsView, Restoration } from './api.ts';

const backupNumber = whole(1, Number.MAX_SAFE_INTEGER);
const restoration = z.object({ request: ownId, number: backupNumber, lost: z.int().nullable() });
const NO_WAIT = { waits: false };

/** The API of `api.ts`. It belongs behind the GM's key. */
export function backupRoutes(campaigns: Campaigns): Hono {
  const { rules } = campaigns;
  /** By campaign, for a page that never got its answer. */
  const latest = new Map<string, { request: string; restored: Restored }>();

  /** It does not need the campaign to open, since backups matter most when it cannot be. */
  const backupsView = (context: Context): BackupsView => {
    const [file, language] = [campaigns.pathOf(campaignIn(context)), languageIn(context)];
    return {
      backupFolder: backupFolder(file),
      backups: listBackups(file).map((backup) => ({
        number: backup.number,
        at: backup.at,
        ...describeBackup(backup, rules, language),
      })),
      backupFault: campaigns.ifOpen(campaignIn(context))?.backupFault(language) ?? null,
    };
  };

  const restore = (id: string, { request, number, lost }: Restoration): Restored => {
    const earlier = latest.get(id);
    if (earlier?.request === request) return earlier.restored;
    const [file, table] = [campaigns.pathOf(id), campaigns.ifOpen(id)];
    const plan = planRestore(file, number, NO_WAIT);
    if ((plan.lost?.entries ?? null) !== lost) throw new Refusal(REFUSALS.changedSincePlan);
    table?.file.close();
    const restored = carryOut(file, plan, NO_WAIT);
    latest.set(id, { request, restored });
    table?.live.refresh();
    return restored;
  };

  return new Hono()
    .get('/campaigns/:id/backups', (context) => context.json(backupsView(context)))
    .post('/campaigns/:id/backups', (context) => {
      campaigns.table(campaignIn(context)).file.backUp();
      return context.json(backupsView(context));
    })
    .get('/campaigns/:id/backups/:number', (context) => {
      const number = read(backupNumber, context.req.param('number'), 'number');
      const plan = planRestore(campaigns.pathOf(campaignIn(context)), number, NO_WAIT);
      return context.json(describeRestore(plan, 'before', rules, languageIn(context)));
    })
    .post('/campaigns/:id/restore', async (context) => {
      const restored = restore(campaignIn(context), await bodyOf(context, restoration));
      return context.json(describeRestore(restored, 'after', rules, languageIn(context)));
    });
}
