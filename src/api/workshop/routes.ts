import { EMPTY_STATE } from '../../engine/state/state.ts';
import type { TaskQueue } from '../odds/queue.ts';
import { answerTo, taskIn } from '../odds/routes.ts';
import type { Routes } from '../router.ts';
import { WORKSHOP } from './name.ts';

/** These may take seconds, and must not hold up the answer to a keystroke. */
const SLOW = ['check', 'step-odds'];

/** A draft may be anyone's, so it runs on threads that can be ended. */
export function workshopRoutes(forecasts: TaskQueue, questions: TaskQueue): Routes {
  return {
    'POST /workshop/:name{.+}': async (call) => {
      const { name, ...task } = await taskIn(call);
      const queue = SLOW.includes(name) ? questions : forecasts;
      return answerTo({ ...task, name: WORKSHOP + name, state: EMPTY_STATE }, queue, call);
    },
  };
}
