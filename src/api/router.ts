import type { Context } from 'hono';
import type * as z from 'zod';
import type { Language } from '../language/message.ts';
import type { Campaigns } from './campaigns/campaigns.ts';
import type { OpenCampaign } from './campaigns/open-campaign.ts';
import { Hono } from './hono.ts';
import type { Host } from './host.ts';
import { bodyOf, languageIn, whenUnlocked } from './request.ts';

/** One request, and what a route answers it with. */
export interface Call {
  readonly context: Context;
  readonly host: Host;
  readonly campaigns: Campaigns;
  readonly language: Language;
  /** The `:id` of a route under `/campaigns`. */
  readonly id: string;
  /** The campaign with that id. */
  open(): OpenCampaign;
  body<T>(schema: z.ZodType<T>): Promise<T>;
}

/**
 * By method and path. Each gives a `Response`, or what is to be sent as JSON.
 * One that meets a lock is run again, so what it writes must count once.
 */
export type Routes = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, (call: Call) => unknown>;

/** Not by `instanceof`, since Hono's Node server puts a class of its own in the global's place. */
function isResponse(reply: unknown): reply is Response {
  return Object.prototype.toString.call(reply) === '[object Response]';
}

export function router(routes: Routes, campaigns: Campaigns, host: Host): Hono {
  const app = new Hono();
  for (const [name, route] of Object.entries(routes)) {
    const [method = '', path = ''] = name.split(' ');
    app.on(method, path, async (context) => {
      const [id, language] = [context.req.param('id') ?? '', languageIn(context)];
      const open = (): OpenCampaign => campaigns.open(id);
      const body: Call['body'] = (schema) => bodyOf(context, schema);
      const reply = await whenUnlocked(context, () =>
        route({ context, host, campaigns, language, id, open, body }),
      );
      return isResponse(reply) ? reply : context.json(reply);
    });
  }
  return app;
}
