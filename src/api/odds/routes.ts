import { type Context, Hono } from 'hono';
import { stream } from 'hono/streaming';
import * as z from 'zod';
import type { Data } from '../../engine/data.ts';
import { EMPTY_STATE, type State } from '../../engine/state/state.ts';
import type { Task } from '../../lab/tasks.ts';
import { labView } from '../../lab/view.ts';
import { Wording } from '../../lab/wording.ts';
import type { Failure } from '../api.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import { bodyOf, campaignIn, languageIn } from '../request.ts';
import { steps } from '../steps/routes.ts';
import { inFormWords } from '../steps/wording.ts';
import type { DryRun } from './api.ts';
import type { TaskQueue } from './queue.ts';

export function oddsRoutes(campaigns: Campaigns, forecasts: TaskQueue, questions: TaskQueue): Hono {
  const stateIn = (context: Context): State => campaigns.open(campaignIn(context)).campaign.state;
  const taskIn = async (context: Context): Promise<Omit<Task, 'state'>> => ({
    name: context.req.param('name') ?? '',
    input: await bodyOf(context, z.unknown()),
    language: languageIn(context),
  });

  return new Hono()
    .get('/campaigns/:id/lab', (context) => {
      const words = new Wording(campaigns.rules, languageIn(context));
      return context.json(labView(stateIn(context), words));
    })
    .post('/campaigns/:id/preview', async (context) => {
      const body = await bodyOf(context, z.object({ steps }));
      const { campaign } = campaigns.open(campaignIn(context));
      inFormWords(body.steps, campaign.rules, () => campaign.preview(body.steps));
      return context.json({} satisfies DryRun);
    })
    .post('/campaigns/:id/odds/:name', async (context) => {
      const task = { ...(await taskIn(context)), state: stateIn(context) };
      const result = await forecasts.run(task, context.req.raw.signal);
      return 'fault' in result
        ? context.json({ error: result.fault } satisfies Failure, 400)
        : context.json(result.found as Data);
    })
    .post('/lab/:name', async (context) => {
      const task = { ...(await taskIn(context)), state: EMPTY_STATE };
      context.header('content-type', 'application/x-ndjson');
      return stream(context, async (lines) => {
        const send = (event: unknown): Promise<unknown> => lines.writeln(JSON.stringify(event));
        await send(await questions.run(task, context.req.raw.signal, (progress) => send({ progress })));
      });
    });
}
