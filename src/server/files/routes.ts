import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { Campaign } from '../../campaign/campaign.ts';
import { whole } from '../../engine/schema/fields.ts';
import { verify } from '../../engine/schema/read.ts';
import { REFUSALS as IMPORT_REFUSALS } from '../../exchange/campaign/messages.ts';
import {
  applyImport,
  EXPORT_KINDS,
  EXPORTS,
  exportCampaign,
  type Import,
  readImport,
} from '../../exchange/index.ts';
import { format, type Language } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { BACKUP_KINDS, backupFolder, listBackups, restoreBackup } from '../../store/index.ts';
import type { Campaigns } from '../campaigns.ts';
import { REFUSALS } from '../messages.ts';
import { bodyOf, languageIn, ownId, textOf } from '../request.ts';
import type { FilesView, ImportPreview } from './api.ts';

const backupNumber = whole(1, Number.MAX_SAFE_INTEGER);
const restoration = z.object({ number: backupNumber, newest: backupNumber });

/** A whole campaign is never poured into one that has begun, so it is read as if for a new one. */
function importFor(text: string, campaign: Campaign, language: Language): Import {
  try {
    return readImport(text, campaign, language);
  } catch (error) {
    if (!(error instanceof Refusal && error.reason.message === IMPORT_REFUSALS.occupied)) throw error;
    return readImport(text, new Campaign(campaign.rules), language);
  }
}

/** The API of `api.ts`. Everything here is behind the GM's key. */
export function fileRoutes(campaigns: Campaigns): Hono {
  const idIn = (context: Context): string => context.req.param('id') ?? '';

  /** It never opens the campaign, since backups matter most when it cannot be opened. */
  const filesView = (context: Context): FilesView => {
    const [file, language] = [campaigns.pathOf(idIn(context)), languageIn(context)];
    const fault = campaigns.ifOpen(idIn(context))?.file.backupFault;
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
      backupFault: fault ? format(fault.message, language, fault.values) : null,
    };
  };

  return new Hono()
    .get('/campaigns/:id/files', (context) => context.json(filesView(context)))
    .post('/campaigns/:id/import', async (context) => {
      const text = await textOf(context);
      const found = importFor(text, campaigns.table(idIn(context)).campaign, languageIn(context));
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
      return context.json(exportCampaign(campaigns.table(idIn(context)).campaign, kind, languageIn(context)));
    })
    .post('/campaigns/:id/restore', async (context) => {
      const { number, newest } = await bodyOf(context, restoration);
      const file = campaigns.pathOf(idIn(context));
      // A restore adds a backup itself, so this also stops one that is sent twice.
      if (listBackups(file)[0]?.number !== newest) throw new Refusal(REFUSALS.backupsChanged);
      restoreBackup(file, number);
      campaigns.ifOpen(idIn(context))?.live.refresh();
      return context.json(filesView(context));
    });
}
