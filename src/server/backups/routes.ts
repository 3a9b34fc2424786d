import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { whole } from '../../engine/schema/fields.ts';
import { format } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { BACKUP_KINDS, backupFolder, listBackups, restoreBackup } from '../../store/index.ts';
import type { Campaigns } from '../campaigns.ts';
import { REFUSALS } from '../messages.ts';
import { bodyOf, campaignIn, languageIn } from '../request.ts';
import type { BackupsView } from './api.ts';

const backupNumber = whole(1, Number.MAX_SAFE_INTEGER);
const restoration = z.object({ number: backupNumber, newest: backupNumber });

/** The API of `api.ts`. It belongs behind the GM's key. */
export function backupRoutes(campaigns: Campaigns): Hono {
  /** It never opens the campaign, since backups matter most when it cannot be opened. */
  const backupsView = (context: Context): BackupsView => {
    const [file, language] = [campaigns.pathOf(campaignIn(context)), languageIn(context)];
    return {
      backupFolder: backupFolder(file),
      backups: listBackups(file).map(({ number, at, entries, kind }) => ({
        number,
        at,
        entries: kind === 'unreadable' ? null : entries,
        why: format(BACKUP_KINDS[kind], language),
      })),
      backupFault: campaigns.ifOpen(campaignIn(context))?.backupFault(language) ?? null,
    };
  };

  return new Hono()
    .get('/campaigns/:id/backups', (context) => context.json(backupsView(context)))
    .post('/campaigns/:id/restore', async (context) => {
      const { number, newest } = await bodyOf(context, restoration);
      const file = campaigns.pathOf(campaignIn(context));
      // A restore adds a backup itself, so this also stops one that is sent twice.
      if (listBackups(file)[0]?.number !== newest) throw new Refusal(REFUSALS.backupsChanged);
      restoreBackup(file, number);
      campaigns.ifOpen(campaignIn(context))?.live.refresh();
      return context.json(backupsView(context));
    });
}
