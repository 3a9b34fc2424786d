import { readFile } from 'node:fs/promises';
import { type Context, Hono } from 'hono';
import { stream } from 'hono/streaming';
import * as z from 'zod';
import type { Data } from '../../engine/data.ts';
import { EMPTY_STATE, type State } from '../../engine/state/state.ts';
import { packaged } from '../../hosts/node/package.ts';
import type { Task } from '../../lab/tasks.ts';
import { labView, READY_MADE } from '../../lab/view.ts';
import { Wording } from '../../lab/wording.ts';
import { readYaml } from '../../script/yaml.ts';
import type { Failure } from '../api.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import { bodyOf, campaignIn, languageIn, nodeOf } from '../request.ts';
import { steps } from '../steps/routes.ts';
import { inFormWords } from '../steps/wording.ts';
import type { DryRun } from './api.ts';
import type { Solver } from './solver.ts';

async function readExamples(): Promise<Record<string, Data>> {
  const read = async (name: string): Promise<[string, Data]> => {
    const source = await readFile(packaged(`examples/questions/${name}.yaml`), 'utf8');
    return [name, readYaml(source).data as Data];
  };
  return Object.fromEntries(await Promise.all(Object.keys(READY_MADE).map(read)));
}

/** Aborts once nobody is listening for the answer. */
function abandonment(context: Context): AbortSignal {
  const { incoming, outgoing } = nodeOf(context);
  const gone = new AbortController();
  if (incoming.socket.destroyed) gone.abort();
  outgoing.once('close', () => gone.abort());
  return gone.signal;
}

/** The API of `api.ts`. It belongs behind the GM's key. */
export function oddsRoutes(campaigns: Campaigns, solver: Solver): Hono {
  let examples: ReturnType<typeof readExamples> | undefined;
  const stateIn = (context: Context): State => campaigns.table(campaignIn(context)).campaign.state;
  const taskIn = async (context: Context): Promise<Omit<Task, 'state'>> => ({
    name: context.req.param('name') ?? '',
    input: await bodyOf(context, z.unknown()),
    language: languageIn(context),
  });

  return new Hono()
    .get('/campaigns/:id/lab', async (context) => {
      examples ??= readExamples();
      const words = new Wording(campaigns.rules, languageIn(context));
      return context.json(labView(stateIn(context), await examples, words));
    })
    .post('/campaigns/:id/preview', async (context) => {
      const body = await bodyOf(context, z.object({ steps }));
      const { campaign } = campaigns.table(campaignIn(context));
      inFormWords(body.steps, campaign.rules, () => campaign.preview(body.steps));
      return context.json({} satisfies DryRun);
    })
    .post('/campaigns/:id/odds/:name', async (context) => {
      const task = { ...(await taskIn(context)), state: stateIn(context) };
      const result = await solver.previews.run(task, abandonment(context));
      return 'fault' in result
        ? context.json({ error: result.fault } satisfies Failure, 400)
        : context.json(result.found as Data);
    })
    .post('/lab/:name', async (context) => {
      const task = { ...(await taskIn(context)), state: EMPTY_STATE };
      context.header('content-type', 'application/x-ndjson');
      return stream(context, async (lines) => {
        const send = (event: unknown): Promise<unknown> => lines.writeln(JSON.stringify(event));
        await send(await solver.studies.run(task, abandonment(context), (progress) => send({ progress })));
      });
    });
}
