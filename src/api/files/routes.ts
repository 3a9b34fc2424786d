import * as z from 'zod';
import { Campaign } from '../../campaign/campaign.ts';
import { verify } from '../../engine/schema/read.ts';
import { applyImport, EXPORT_KINDS, EXPORTS, exportCampaign, readImport } from '../../exchange/index.ts';
import { format } from '../../language/message.ts';
import { ownId } from '../request.ts';
import type { Routes } from '../router.ts';
import type { FilesView } from './api.ts';
import { importHelp, previewOf, uploadIn } from './import.ts';

export const fileRoutes: Routes = {
  'GET /campaigns/:id/files': ({ campaigns, id, open, language }): FilesView => ({
    file: campaigns.pathOf(id),
    ...importHelp(open().campaign, language),
    exports: EXPORT_KINDS.map((kind) => ({ kind, label: format(EXPORTS[kind], language) })),
  }),
  'POST /campaigns/:id/import': async ({ context, open, language }) =>
    previewOf(await uploadIn(context), open().campaign, language),
  'POST /import': async ({ context, campaigns, host, language }) => {
    const request = verify(ownId, context.req.query('request'), 'request');
    const found = readImport((await uploadIn(context)).files, new Campaign(host.rules), language);
    const title = found.kind === 'campaign' ? found.head.state.scene.title : '';
    return { id: campaigns.create(request, title, (campaign) => applyImport(found, campaign)) };
  },
  'GET /campaigns/:id/export/:kind': ({ context, open, language }) => {
    const kind = verify(z.enum(EXPORT_KINDS), context.req.param('kind'), 'kind');
    return exportCampaign(open().campaign, kind, language);
  },
};
