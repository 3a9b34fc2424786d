import * as z from 'zod';
import { EMPTY_STATE } from '../../engine/state/state.ts';
import type { Failure } from '../api.ts';
import type { TaskQueue } from '../odds/queue.ts';
import type { Routes } from '../router.ts';
import { WORKSHOP } from './name.ts';

/** These may take seconds, and must not hold up the answer to a keystroke. */
const SLOW = ['check', 'step-odds'];

/** A draft may be anyone's, so it runs on threads that can be ended. */
export function workshopRoutes(forecasts: TaskQueue, questions: TaskQueue): Routes {
  return {
    'POST /workshop/:name{.+}': async ({ context, body, language }) => {
      const name = context.req.param('name') ?? '';
      const task = { name: WORKSHOP + name, input: await body(z.unknown()), state: EMPTY_STATE, language };
      const result = await (SLOW.includes(name) ? questions : forecasts).run(task, context.req.raw.signal);
      return 'fault' in result ? context.json({ error: result.fault } satisfies Failure, 400) : result.found;
    },
  };
}
