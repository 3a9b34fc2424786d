import type { Routes } from '../router.ts';
import type { Decoded, Questions } from './api.ts';
import { secretsOf } from './secrets.ts';

export const questionRoutes: Routes = {
  'GET /campaigns/:id/questions': ({ open }): Questions => open().campaign.state.scene.questions ?? {},
  'GET /campaigns/:id/secrets': ({ open }) => secretsOf(open().campaign),
  'POST /text': async ({ context }): Promise<Decoded> => {
    const { decodeFile } = await import('../../exchange/decode.ts');
    return { text: await decodeFile(new Uint8Array(await context.req.arrayBuffer())) };
  },
};
