import { utimesSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { TaskQueue } from '../../src/api/odds/queue.ts';
import { builtIn } from '../../src/built-in.ts';
import { EMPTY_STATE } from '../../src/engine/state/state.ts';
import { threadStarter } from '../../src/hosts/node/odds/threads.ts';
import { loadRules } from '../../src/hosts/node/rulebook-files.ts';
import { send } from '../server/client.mjs';
import { openTable } from '../server/table.ts';
import { scratchCli } from '../support/cli.ts';

/** A repeat that never ends takes minutes to simulate. */
const LONG = {
  characters: [{ name: 'Ivo', retirement: { luck: 10 } }],
  repeat: { steps: [{ do: 'saved', who: 'Ivo' }], until: [{ who: 'Ivo', field: 'dead', is: true }] },
  ask: [{ who: 'Ivo', field: 'retirement.trauma' }],
};
const HIT = { steps: [{ do: 'hit', who: 'Mara', trait: 'PHY', hp: '8d8' }] };
const QUICK = { characters: LONG.characters, ask: LONG.ask };

/** Starts a solve that would take minutes, and resolves once it has reported progress. */
async function startLong({ home, key }) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const { body } = await fetch(`${home}/api/lab/question`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}` },
    body: JSON.stringify({ question: LONG, simulate: 10_000_000 }),
    signal: stop.signal,
  });
  const { value } = await body.pipeThrough(new TextDecoderStream()).getReader().read();
  expect(JSON.parse(value.split('\n')[0]).progress.text).toMatch(/\d runs$/);
  return () => stop.abort();
}

test('long solves hold up neither a step nor a preview, and hanging up frees their threads', async () => {
  const table = await openTable();
  const hangUps = await Promise.all([startLong(table), startLong(table)]);
  let answered = false;
  const third = send(`${table.home}/api/lab/question`, {
    key: table.key,
    method: 'POST',
    body: { question: QUICK },
  });
  third.then(() => (answered = true));

  await table.play({ do: 'end-day' });
  expect((await table.ok('POST', '/odds/steps', HIT)).characters[0].name).toBe('Mara');
  expect(answered).toBe(false);
  hangUps[0]();
  expect((await third).json.found.report.figures[0].title).toBe('Ivo: Trauma score');
});

test('the odds are the GM’s alone', async () => {
  const { home, api, link } = await openTable();
  const player = await link('ada', [1]);
  for (const key of [undefined, player.key]) {
    for (const [method, path] of [
      ['POST', `${api}/odds/steps`],
      ['POST', '/api/lab/question'],
      ['GET', `${api}/lab`],
    ])
      expect(
        (await send(home + path, { key, method, body: method === 'POST' ? HIT : undefined })).status,
      ).toBe(401);
  }
});

test('bad requests are refused with their cause', async () => {
  const { gm } = await openTable();
  for (const [path, body, cause] of [
    ['/odds/steps', { steps: [{ do: 'hit', who: 'Ivo', trait: 'PHY', hp: 1 }] }, 'Ivo has no'],
    ['/odds/steps', {}, 'steps'],
    ['/odds/fit', { who: 99 }, 'no longer in the campaign'],
    ['/odds/luck', { who: 1 }, 'no task “luck”'],
  ]) {
    const { status, json } = await gm('POST', path, body);
    expect([status, json.error.message]).toEqual([400, expect.stringContaining(cause)]);
  }
});

test('the lab offers only what the campaign’s rulebooks have', async () => {
  const { ok } = await openTable({ steps: [{ do: 'add', name: 'Odo', retirement: { luck: 9 } }] });
  const lab = await ok('GET', '/lab');
  expect(lab.questions.map(({ name }) => name)).toEqual(['retirement.retirement-deaths']);
  expect(JSON.stringify(lab)).not.toMatch(/wounds|PHY|terror|halvings/);
});

test('threads load the GM’s own rulebook, and will not load a different one', async () => {
  const file = scratchCli().write(
    'cold/rulebook.mjs',
    `import { boxes, condition, defineRulebook, whole, z } from 'scarbook';
    export default defineRulebook({
      name: 'cold',
      sheet: z.object({ chill: whole(0, 9).default(0) }),
      status: { chill: boxes('chill', 9), frozen: condition((sheet) => sheet.chill > 3) },
      actions: { wade: { rule(sheet, { dice }) { sheet.chill = dice.roll(4, 'water'); } } },
      moments: {
        dayEnd: { rule(sheet, { dice }) { if (sheet.chill > 0 && dice.check(2, 1, 'thaw')) sheet.chill -= 1; } },
        duplication: { rule(sheet) { sheet.chill = 0; } },
      },
    });`,
  );
  const own = { rules: await loadRules([file], builtIn), rulebookFiles: [dirname(file)] };
  const { ok, home, key } = await openTable({
    ...own,
    steps: [{ do: 'add', name: 'Una', cold: { chill: 3 } }],
  });
  const { characters } = await ok('POST', '/odds/steps', { steps: [{ do: 'wade', who: 'Una' }] });
  expect(characters[0].main.map(({ text }) => text)).toEqual([
    'Frozen 25%',
    'Chill 3 → 4 (25%)',
    'Chill 3 → 1 (25%) or 2 (25%)',
  ]);
  expect((await ok('POST', '/odds/fit', { who: 1 })).lines).toEqual(['Fit in 6 days on average']);

  utimesSync(file, 1, 1);
  const { json } = await send(`${home}/api/lab/question`, { key, method: 'POST', body: { question: QUICK } });
  expect(json.fault.message).toContain(`${dirname(file)} has changed`);
});

test.each([
  [{ seconds: 1 }, 10_000_000, 'took over 1 seconds'],
  [{ megabytes: 8 }, undefined, 'over 8 MB'],
])('a queue with the limit %o gives up, and refuses more than can wait', async (limit, simulate, cause) => {
  const limits = { threads: 1, waiting: 1, megabytes: 512, seconds: 100, idleSeconds: 100, ...limit };
  const queue = new TaskQueue('question', threadStarter([]), limits);
  onTestFinished(() => queue.close());
  const task = {
    name: 'question',
    input: { question: LONG, simulate },
    state: EMPTY_STATE,
    language: 'en',
  };
  const results = await Promise.all([1, 2, 3].map(() => queue.run(task, new AbortController().signal)));
  expect(results.map(({ fault }) => fault.message)).toEqual(
    [cause, cause, 'Too many'].map((text) => expect.stringContaining(text)),
  );
});
