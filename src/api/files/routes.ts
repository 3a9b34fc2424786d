import { Hono } from 'hono';
import * as z from 'zod';
import { Campaign } from '../../campaign/campaign.ts';
import { verify } from '../../engine/schema/read.ts';
import { applyImport, EXPORT_KINDS, EXPORTS, exportCampaign, readImport } from '../../exchange/index.ts';
import { format } from '../../language/message.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import { campaignIn, languageIn, ownId } from '../request.ts';
import type { FilesView } from './api.ts';
import { importHelp, previewOf, uploadIn } from './import.ts';

export function fileRoutes(campaigns: Campaigns): Hono {
  return new Hono()
    .get('/campaigns/:id/files', (context) =>
      context.json({
        file: campaigns.pathOf(campaignIn(context)),
        ...importHelp(campaigns.open(campaignIn(context)).campaign, languageIn(context)),
        exports: EXPORT_KINDS.map((kind) => ({ kind, label: format(EXPORTS[kind], languageIn(context)) })),
      } satisfies FilesView),
    )
    .post('/campaigns/:id/import', async (context) => {
      const upload = await uploadIn(context);
      return context.json(
        previewOf(upload, campaigns.open(campaignIn(context)).campaign, languageIn(context)),
      );
    })
    .post('/import', async (context) => {
      const request = verify(ownId, context.req.query('request'), 'request');
      const { files } = await uploadIn(context);
      const found = readImport(files, new Campaign(campaigns.rules), languageIn(context));
      const title = found.kind === 'campaign' ? found.head.state.scene.title : '';
      return context.json({
        id: campaigns.create(request, title, (campaign) => applyImport(found, campaign)),
      });
    })
    .get('/campaigns/:id/export/:kind', (context) => {
      const kind = verify(z.enum(EXPORT_KINDS), context.req.param('kind'), 'kind');
      return context.json(
        exportCampaign(campaigns.open(campaignIn(context)).campaign, kind, languageIn(context)),
      );
    });
}
