import { verify } from '../../engine/schema/read.ts';
import { Refusal } from '../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import type { Routes } from '../router.ts';
import { entryRef } from '../steps/requests.ts';
import { savedFile } from '../store/saved.ts';

/** The readers and writers are large, and a first step in a browser must not wait for them to arrive. */
const exchange = (): Promise<typeof import('./exchange.ts')> => import('./exchange.ts');

export const fileRoutes: Routes = {
  'GET /campaigns/:id/files': async (call) => (await exchange()).filesView(call),
  'GET /campaigns/:id/rulebooks': async (call) => (await exchange()).rulebookList(call),
  'POST /campaigns/:id/import': async (call) => (await exchange()).previewImport(call),
  'POST /import': async (call) => (await exchange()).importCampaign(call),
  'GET /campaigns/:id/export/:kind': async (call) => (await exchange()).exportFile(call),
  'POST /open': async (call) => {
    const { openFile, openRequest } = await import('./open.ts');
    const { req } = call.context;
    return openFile(call, verify(openRequest, req.query(), 'query'), new Uint8Array(await req.arrayBuffer()));
  },
  'GET /campaigns/:id/file': ({ open, host }) => {
    const { file } = open();
    if (file.head().seq === 0) throw new Refusal(REFUSALS.noCampaign);
    const headers = { 'content-type': 'application/octet-stream' };
    return new Response(savedFile(host.folder.disk, file.path), { headers });
  },
  'PUT /campaigns/:id/saved': async ({ open, body }) => {
    open().markSaved(await body(entryRef));
    return {};
  },
};
