import { read } from '../../engine/schema/read.ts';
import { Refusal } from '../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import type { Call, Routes } from '../router.ts';
import { backupFolder } from '../store/backups.ts';
import { listBackups } from '../store/renamed.ts';
import { applyRestore } from '../store/restore.ts';
import { planRestore } from '../store/restore-plan.ts';
import type { BackupsView } from './api.ts';
import { backupNumber, type RestorePlan, restoreRequest } from './backups.ts';
import { type BackupReader, describeBackup, describeRestore } from './describe.ts';

function readerOf({ host, language }: Call): BackupReader {
  return { disk: host.folder.disk, rules: host.rules, language };
}

/** It does not need the campaign to open, since backups matter most when it cannot be. */
function backupsView(call: Call): BackupsView {
  const { host, campaigns, id, language } = call;
  const file = campaigns.pathOf(id);
  return {
    backupFolder: backupFolder(file),
    backups: listBackups(host.folder.disk, file).map((backup) => ({
      number: backup.number,
      at: backup.at,
      ...describeBackup(backup, readerOf(call)),
    })),
    backupFault: campaigns.ifOpen(id)?.backupFault(language) ?? null,
  };
}

export function backupRoutes(): Routes {
  /** By campaign, for a page that never got its answer. */
  const latest = new Map<string, { request: string; restored: RestorePlan }>();
  const restore = async ({ host, campaigns, id, body }: Call): Promise<RestorePlan> => {
    const { request, number, lost } = await body(restoreRequest);
    const earlier = latest.get(id);
    if (earlier?.request === request) return earlier.restored;
    const [file, opened] = [campaigns.pathOf(id), campaigns.ifOpen(id)];
    const plan = planRestore(host.folder.disk, file, number);
    if ((plan.lost?.entries ?? null) !== lost) throw new Refusal(REFUSALS.changedSincePlan);
    opened?.file.close();
    const restored = applyRestore(host.folder.disk, file, plan);
    latest.set(id, { request, restored });
    opened?.live.refresh();
    return restored;
  };

  return {
    'GET /campaigns/:id/backups': backupsView,
    'POST /campaigns/:id/backups': (call) => {
      call.open().file.backUp();
      return backupsView(call);
    },
    'GET /campaigns/:id/backups/:number': (call) => {
      const number = read(backupNumber, call.context.req.param('number'), 'number');
      const plan = planRestore(call.host.folder.disk, call.campaigns.pathOf(call.id), number);
      return describeRestore(plan, 'before', readerOf(call));
    },
    'POST /campaigns/:id/restore': async (call) =>
      describeRestore(await restore(call), 'after', readerOf(call)),
  };
}
