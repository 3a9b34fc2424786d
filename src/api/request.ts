import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as z from 'zod';
import { verify } from '../engine/schema/read.ts';
import { format, type Language, languageOf } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import type { Failure } from './api.ts';
import { FileFault, isLocked } from './ledger/fault.ts';
import { LIMITS } from './limits.ts';
import { REFUSALS } from './messages.ts';

const PAUSE_MS = 40;
/** After this the page is told, so that it can say why it waits and ask again. */
const WAIT_MS = 1000;

/** An id that a page makes up. As a `request`, it makes what is sent twice count once. */
export const ownId = z.string().regex(/^[\w-]{1,100}$/);

export function languageIn(context: Context): Language {
  return languageOf(context.req.query('lang'));
}

function nestsPast(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsPast(levels - 1, inner));
}

export async function bodyOf<T>(context: Context, schema: z.ZodType<T>): Promise<T> {
  const body: unknown = await context.req.json().catch(() => {
    throw new Refusal(REFUSALS.notJson);
  });
  if (nestsPast(LIMITS.nesting, body)) throw new Refusal(REFUSALS.tooDeep, { most: LIMITS.nesting });
  return verify(schema, body, 'body');
}

/** Tries `work` again while another program has a campaign's file locked, so that only this request waits. */
export async function whenUnlocked<T>(context: Context, work: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + WAIT_MS;
  for (;;) {
    const started = performance.now();
    try {
      return await work();
    } catch (error) {
      if (!isLocked(error) || performance.now() >= deadline) throw error;
      // A try that was slow, such as a restore, leaves other requests as long again.
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS + performance.now() - started));
      if (context.req.raw.signal.aborted) throw error;
    }
  }
}

/** A refusal in words, after its file and its line if it has them. */
export function placed(refusal: Refusal, language: Language): string {
  const [said, line] = [refusal.say(language), refusal.place?.line];
  const message = line ? format(REFUSALS.onLine, language, { line, said }) : said;
  return [refusal.source ?? [], message].flat().join(' · ');
}

export function refuse(context: Context, status: ContentfulStatusCode, refusal: Refusal): Response {
  const failure: Failure = { error: { message: placed(refusal, languageIn(context)), path: refusal.path } };
  return context.json(failure, status);
}

export function notFound(context: Context): Response {
  return refuse(context, 404, new Refusal(REFUSALS.notFound));
}

export function onError(error: Error, context: Context): Response {
  if (!(error instanceof Refusal))
    return refuse(context, 500, new Refusal(REFUSALS.crashed, { cause: error.message }));
  return refuse(context, isLocked(error) ? 423 : error instanceof FileFault ? 507 : 400, error);
}
