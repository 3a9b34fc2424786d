import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { Campaign } from '../../campaign/campaign.ts';
import { whole } from '../../engine/schema/fields.ts';
import { verify } from '../../engine/schema/read.ts';
import { importOf } from '../../exchange/import.ts';
import { applyImport, EXPORT_KINDS, EXPORTS, exportCampaign, readImport } from '../../exchange/index.ts';
import { recognise } from '../../exchange/recognise.ts';
import { format } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { BACKUP_KINDS, backupFolder, listBackups, restoreBackup } from '../../store/index.ts';
import type { Campaigns } from '../campaigns.ts';
import { REFUSALS } from '../messages.ts';
import { bodyOf, campaignIn, languageIn, ownId, textOf } from '../request.ts';
import type { FilesView, ImportPreview } from './api.ts';

const backupNumber = whole(1, Number.MAX_SAFE_INTEGER);
const restoration = z.object({ number: backupNumber, newest: backupNumber });

/** The API of `api.ts`. Everything here is behind the GM's key. */
export function fileRoutes(campaigns: Campaigns): Hono {
  /** It never opens the campaign, since backups matter most when it cannot be opened. */
  const filesView = (context: Context): FilesView => {
    const [file, language] = [campaigns.pathOf(campaignIn(context)), languageIn(context)];
    return {
      file,
      exports: EXPORT_KINDS.map((kind) => ({ kind, label: format(EXPORTS[kind], language) })),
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
    .get('/campaigns/:id/files', (context) => context.json(filesView(context)))
    .post('/campaigns/:id/import', async (context) => {
      const content = recognise(await textOf(context));
      // Unlike `readImport`, this previews a whole campaign beside one that has begun: it will get a file of its own.
      const found = importOf(content, campaigns.table(campaignIn(context)).campaign, languageIn(context));
      const preview: ImportPreview = { ...found.preview, steps: found.kind === 'steps' ? found.steps : null };
      return context.json(preview);
    })
    .post('/import', async (context) => {
      const request = verify(ownId, context.req.query('request'), 'request');
      const found = readImport(await textOf(context), new Campaign(campaigns.rules), languageIn(context));
      const title = found.kind === 'campaign' ? found.head.state.scene.title : '';
      return context.json({
        id: campaigns.found(request, title, (campaign) => applyImport(found, campaign)),
      });
    })
    .get('/campaigns/:id/export/:kind', (context) => {
      const kind = verify(z.enum(EXPORT_KINDS), context.req.param('kind'), 'kind');
      return context.json(
        exportCampaign(campaigns.table(campaignIn(context)).campaign, kind, languageIn(context)),
      );
    })
    .post('/campaigns/:id/restore', async (context) => {
      const { number, newest } = await bodyOf(context, restoration);
      const file = campaigns.pathOf(campaignIn(context));
      // A restore adds a backup itself, so this also stops one that is sent twice.
      if (listBackups(file)[0]?.number !== newest) throw new Refusal(REFUSALS.backupsChanged);
      restoreBackup(file, number);
      campaigns.ifOpen(campaignIn(context))?.live.refresh();
      return context.json(filesView(context));
    });
}
