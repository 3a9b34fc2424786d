import { stream } from 'hono/streaming';
import * as z from 'zod';
import { EMPTY_STATE, type Scene } from '../../engine/state/state.ts';
import type { Task } from '../../lab/tasks.ts';
import type { Failure } from '../api.ts';
import { LINES } from '../host.ts';
import type { Call, Routes } from '../router.ts';
import { submission } from '../steps/requests.ts';
import { inFormWords } from '../steps/wording.ts';
import type { DryRun } from './api.ts';
import type { TaskQueue } from './queue.ts';

const dryRun = submission.pick({ steps: true });

export async function taskIn({ context, body, language }: Call): Promise<Omit<Task, 'state'>> {
  return { name: context.req.param('name') ?? '', input: await body(z.unknown()), language };
}

/** What a task finds, or its fault as a refusal. */
export async function answerTo(task: Task, queue: TaskQueue, { context }: Call): Promise<unknown> {
  const result = await queue.run(task, context.req.raw.signal);
  return 'fault' in result ? context.json({ error: result.fault } satisfies Failure, 400) : result.found;
}

export function oddsRoutes(forecasts: TaskQueue, questions: TaskQueue): Routes {
  const streamed = (task: Task, { context }: Call): Response => {
    context.header('content-type', LINES);
    return stream(context, async (lines) => {
      const send = (event: unknown): Promise<unknown> => lines.writeln(JSON.stringify(event));
      await send(await questions.run(task, context.req.raw.signal, send));
    });
  };
  /** A question starts from no campaign, but may be about the rulebooks that one holds. */
  const solve = async (call: Call, sources?: Scene['sources']): Promise<Response> =>
    streamed(
      { ...(await taskIn(call)), state: { ...EMPTY_STATE, scene: { ...EMPTY_STATE.scene, sources } } },
      call,
    );
  return {
    'GET /campaigns/:id/lab': async ({ open, language }) => {
      // Loaded late, since play needs neither.
      const [{ labView }, { Wording }] = await Promise.all([
        import('../../lab/view.ts'),
        import('../../lab/wording.ts'),
      ]);
      const { state, loaded } = open().campaign;
      return labView(state, new Wording(loaded.forScene(state.scene), language));
    },
    'POST /campaigns/:id/preview': async ({ open, body }): Promise<DryRun> => {
      const { steps } = await body(dryRun);
      const { campaign } = open();
      inFormWords(steps, campaign.rules, () => campaign.preview(steps));
      return {};
    },
    'POST /campaigns/:id/odds/:name': async (call) => {
      const task = { ...(await taskIn(call)), state: call.open().campaign.state };
      return answerTo(task, forecasts, call);
    },
    // In the lab's threads, so that the table's own forecasts never wait for it.
    'POST /campaigns/:id/deadly': async (call) =>
      streamed({ ...(await taskIn(call)), name: 'deadly', state: call.open().campaign.state }, call),
    'POST /lab/:name': (call) => solve(call),
    'POST /campaigns/:id/lab/:name': (call) => solve(call, call.open().campaign.state.scene.sources),
  };
}
