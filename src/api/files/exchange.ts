import * as z from 'zod';
import { Campaign } from '../../campaign/campaign.ts';
import { verify } from '../../engine/schema/read.ts';
import { applyImport, EXPORT_KINDS, EXPORTS, exportCampaign, readImport } from '../../exchange/index.ts';
import { storedRulebooks } from '../../exchange/rulebook/write.ts';
import { format } from '../../language/message.ts';
import type { StoredRulebook } from '../api.ts';
import { ownId } from '../request.ts';
import type { Call } from '../router.ts';
import type { Exported, FilesView, ImportPreview } from './api.ts';
import { importHelp, previewOf, uploadIn } from './import.ts';

export function filesView({ campaigns, id, open, language }: Call): FilesView {
  return {
    file: campaigns.pathOf(id),
    ...importHelp(open().campaign, language),
    exports: EXPORT_KINDS.map((kind) => ({ kind, label: format(EXPORTS[kind], language) })),
  };
}

export function rulebookList({ open, language }: Call): StoredRulebook[] {
  return storedRulebooks(open().campaign, language);
}

export async function previewImport({ context, open, language }: Call): Promise<ImportPreview> {
  return previewOf(await uploadIn(context), open().campaign, language);
}

export async function importCampaign({ context, campaigns, host, language }: Call): Promise<{ id: string }> {
  const request = verify(ownId, context.req.query('request'), 'request');
  const found = readImport((await uploadIn(context)).files, new Campaign(host.rules), language);
  const title = found.kind === 'campaign' ? found.head.state.scene.title : '';
  return { id: campaigns.create(request, title, (campaign) => applyImport(found, campaign)) };
}

export function exportFile({ context, open, language }: Call): Exported {
  const kind = verify(z.enum(EXPORT_KINDS), context.req.param('kind'), 'kind');
  return exportCampaign(open().campaign, kind, language);
}
