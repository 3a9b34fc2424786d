import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import type { Host } from '../host.ts';
import { REFUSALS } from '../messages.ts';
import { bodyOf, campaignIn, languageIn, ownId } from '../request.ts';
import type { BackupsView, Restoration } from './api.ts';
import type { RestorePlan } from './backups.ts';
import { type BackupReader, describeBackup, describeRestore } from './describe.ts';

const backupNumber = whole(1, Number.MAX_SAFE_INTEGER);
const restoration = z.object({ request: ownId, number: backupNumber, lost: z.int().nullable() });

export function backupRoutes(campaigns: Campaigns, { rules, backups }: Host): Hono {
  const { backupFolder, listBackups, contentsOf, planRestore, applyRestore } = backups;
  const readerIn = (context: Context): BackupReader => ({ rules, language: languageIn(context), contentsOf });
  /** By campaign, for a page that never got its answer. */
  const latest = new Map<string, { request: string; restored: RestorePlan }>();

  /** It does not need the campaign to open, since backups matter most when it cannot be. */
  const backupsView = (context: Context): BackupsView => {
    const [file, language] = [campaigns.pathOf(campaignIn(context)), languageIn(context)];
    return {
      backupFolder: backupFolder(file),
      backups: listBackups(file).map((backup) => ({
        number: backup.number,
        at: backup.at,
        ...describeBackup(backup, readerIn(context)),
      })),
      backupFault: campaigns.ifOpen(campaignIn(context))?.backupFault(language) ?? null,
    };
  };

  const restore = (id: string, { request, number, lost }: Restoration): RestorePlan => {
    const earlier = latest.get(id);
    if (earlier?.request === request) return earlier.restored;
    const [file, opened] = [campaigns.pathOf(id), campaigns.ifOpen(id)];
    const plan = planRestore(file, number);
    if ((plan.lost?.entries ?? null) !== lost) throw new Refusal(REFUSALS.changedSincePlan);
    opened?.file.close();
    const restored = applyRestore(file, plan);
    latest.set(id, { request, restored });
    opened?.live.refresh();
    return restored;
  };

  return new Hono()
    .get('/campaigns/:id/backups', (context) => context.json(backupsView(context)))
    .post('/campaigns/:id/backups', (context) => {
      campaigns.open(campaignIn(context)).file.backUp();
      return context.json(backupsView(context));
    })
    .get('/campaigns/:id/backups/:number', (context) => {
      const number = read(backupNumber, context.req.param('number'), 'number');
      const plan = planRestore(campaigns.pathOf(campaignIn(context)), number);
      return context.json(describeRestore(plan, 'before', readerIn(context)));
    })
    .post('/campaigns/:id/restore', async (context) => {
      const restored = restore(campaignIn(context), await bodyOf(context, restoration));
      return context.json(describeRestore(restored, 'after', readerIn(context)));
    });
}
