import type { Context, MiddlewareHandler } from 'hono';
import { keyIn } from '../../../api/keys.ts';
import { LIMITS } from '../../../api/limits.ts';
import { whenUnlocked } from '../../../api/locks.ts';
import { refuse } from '../../../api/request.ts';
import type { Message } from '../../../language/message.ts';
import { Refusal } from '../../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import type { Connections } from './connections.ts';
import { type Allowance, RateLimit } from './rate.ts';
import { nodeOf } from './request.ts';

function addressOf(context: Context): string {
  return nodeOf(context).incoming.socket.remoteAddress ?? '';
}

function tooOften(context: Context): Response {
  context.header('retry-after', '1');
  return refuse(context, 429, new Refusal(REFUSALS.tooOften));
}

/** A good key is counted by itself and never by its address, so a stranger's flood cannot shut it out. */
export function requireKey(
  accepts: (key: string) => boolean,
  allowance: Allowance,
  otherwise: Message,
  connections: Connections,
): MiddlewareHandler {
  const [holders, strangers] = [new RateLimit(allowance), new RateLimit(LIMITS.rate.wrongKeys)];
  return async (context, next) => {
    const key = keyIn(context);
    if (!(await whenUnlocked(context, () => accepts(key))))
      return strangers.allows(addressOf(context))
        ? refuse(context, 401, new Refusal(otherwise))
        : tooOften(context);
    connections.claim(nodeOf(context).incoming.socket, key);
    return holders.allows(key) ? next() : tooOften(context);
  };
}

/** For what needs no key. */
export function pacedByAddress(allowance: Allowance): MiddlewareHandler {
  const callers = new RateLimit(allowance);
  return async (context, next) => (callers.allows(addressOf(context)) ? next() : tooOften(context));
}
