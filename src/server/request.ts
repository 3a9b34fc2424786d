import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type * as z from 'zod';
import { verify } from '../engine/schema/read.ts';
import { type Language, languageOf } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import type { Failure } from './api.ts';
import { REFUSALS } from './messages.ts';

export function languageIn(context: Context): Language {
  return languageOf(context.req.query('lang'));
}

export async function bodyOf<Schema extends z.ZodType>(
  context: Context,
  schema: Schema,
): Promise<z.output<Schema>> {
  const body: unknown = await context.req.json().catch(() => {
    throw new Refusal(REFUSALS.notJson);
  });
  return verify(schema, body, 'body');
}

export function refuse(context: Context, status: ContentfulStatusCode, refusal: Refusal): Response {
  const failure: Failure = { error: { message: refusal.say(languageIn(context)), path: refusal.path } };
  return context.json(failure, status);
}
