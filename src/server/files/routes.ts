import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { Campaign } from '../../campaign/campaign.ts';
import { verify } from '../../engine/schema/read.ts';
import { decodeFile } from '../../exchange/decode.ts';
import { importOf } from '../../exchange/import.ts';
import { applyImport, EXPORT_KINDS, EXPORTS, exportCampaign, readImport } from '../../exchange/index.ts';
import { recognise } from '../../exchange/recognise.ts';
import { format } from '../../language/message.ts';
import type { Campaigns } from '../campaigns.ts';
import { campaignIn, languageIn, ownId } from '../request.ts';
import type { FilesView, ImportPreview } from './api.ts';

async function textOf({ req }: Context): Promise<string> {
  return decodeFile(new Uint8Array(await req.arrayBuffer()));
}

/** The API of `api.ts`. Everything here is behind the GM's key. */
export function fileRoutes(campaigns: Campaigns): Hono {
  return new Hono()
    .get('/campaigns/:id/files', (context) =>
      context.json({
        file: campaigns.pathOf(campaignIn(context)),
        exports: EXPORT_KINDS.map((kind) => ({ kind, label: format(EXPORTS[kind], languageIn(context)) })),
      } satisfies FilesView),
    )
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
    });
}
