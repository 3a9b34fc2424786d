import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';

/** Node's own request and response. */
export function nodeOf(context: Context): HttpBindings {
  return context.env as HttpBindings;
}
