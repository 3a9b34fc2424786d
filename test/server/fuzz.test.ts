import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/built-in.ts';
import { anyStep, bookkeepingStep } from '../support/campaigns.ts';
import { send } from './client.mjs';
import { openTable } from './table.ts';

const RUNS = Number(process.env.SCARBOOK_RUNS ?? 1500);
const pick = fc.constantFrom;
const trap = pick(
  '__proto__',
  'constructor',
  'toString',
  '',
  ' ',
  '{x',
  '\0',
  '\ud800',
  '9d9999999',
  'x'.repeat(600),
);
const junk = fc.oneof(
  trap,
  pick(null, true, -1, 0.5, 1e308, 2 ** 53, [], {}, [[]], [null], 'Ada'),
  fc.dictionary(trap, fc.oneof(trap, fc.jsonValue({ maxDepth: 1 })), { maxKeys: 2 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** A good value with one of its parts, at any depth, replaced by junk. */
function spoiled(good) {
  const spoil = (value, [turn, ...rest], bad) => {
    const keys = value && typeof value === 'object' ? Object.keys(value) : [];
    if (turn === undefined || keys.length === 0) return bad;
    const key = keys[turn % keys.length];
    return Object.assign(structuredClone(value), { [key]: spoil(value[key], rest, bad) });
  };
  return fc
    .tuple(good, fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), junk)
    .map((parts) => spoil(...parts));
}

const goodStep = fc.oneof({ weight: 4, arbitrary: anyStep }, bookkeepingStep);
const declaredStep = pick(...builtIn.steps.values()).chain(({ name, fields, who }) =>
  fc
    .record(Object.fromEntries(Object.keys(fields).map((field) => [field, junk])), { requiredKeys: [] })
    .map((given) => ({ do: name, ...(who !== 'none' && { who: 'Ada' }), ...given })),
);
const condition = fc.record({ who: pick('Ada'), field: pick('dead', 'trauma.points'), is: junk });
const step = fc.oneof(
  goodStep,
  spoiled(goodStep),
  declaredStep,
  fc.tuple(goodStep, spoiled(condition)).map(([each, test]) => ({ ...each, if: [test] })),
);
const submission = fc.record(
  {
    request: fc.uuid(),
    steps: fc.array(step, { minLength: 1, maxLength: 2 }),
    dice: fc.array(fc.integer({ min: -1, max: 9 })),
  },
  { requiredKeys: ['request', 'steps'] },
);

const CAST = ['Ada', 'Bo', 'Cyr'].map((name) => ({
  name,
  ...{ trauma: { will: 0 }, retirement: { luck: 9 }, wounds: { PHY: 9, MEN: 9, SPI: 9, AST: 9 } },
}));
const ADD_CAST = CAST.map((each) => ({ do: 'add', ...each }));
const party = fc.record({ characters: fc.array(fc.record({ name: fc.string(), trauma: junk })) });
const someone = fc.record({ who: fc.nat(4), day: pick({}, { kind: 'rest' }) });
const question = pick({
  settings: { retirement: { tie: 'fails' } },
  characters: CAST.slice(0, 1),
  start: [{ who: 'Ada', field: 'retirement.luck', dice: '1d2' }],
  steps: [{ do: 'gain-trauma', who: 'Ada', points: '1d2' }],
  repeat: {
    steps: [{ do: 'gain-trauma', who: 'Ada', points: 5 }],
    until: [{ who: 'Ada', field: 'trauma.degree', atLeast: 2 }],
  },
  ask: [{ who: 'Ada', field: 'trauma.points' }],
  vary: [{ step: 1, field: 'points', values: [1, 2] }],
});

const asText = (value) => JSON.stringify(value);

/** Requests to routes that are given as `[weight, method, path, good body]`. */
function requestsTo(numRuns, ...routes) {
  const requests = routes.map(([weight, method, path, good]) => ({
    weight,
    arbitrary: fc.record({
      method: pick(method),
      path: pick(path),
      language: pick('en', 'it', 'xx'),
      body: fc.oneof(
        { weight: 6, arbitrary: good.map(asText) },
        { weight: 3, arbitrary: spoiled(good).map(asText) },
        junk.map(asText),
        fc.tuple(good.map(asText), fc.nat(60)).map(([text, length]) => text.slice(0, length)),
      ),
    }),
  }));
  return fc.sample(fc.oneof(...requests), { seed: 3, numRuns: Math.round(numRuns) });
}

/** Each gets a result or a clear error, and an error leaves `look` as it was. Many must get each. */
async function expectClearAnswers({ home, key }, requests, look) {
  const answers = { results: 0, errors: 0 };
  let before = await look();
  for (const [index, { method, path, language, body }] of requests.entries()) {
    const url = `${home}${path}?lang=${language}&request=${index}`;
    const { status, json, text } = await send(url, { key, method, body });
    const told = `${method} ${path} ${body} → ${text.slice(0, 300)}`;
    expect(status, told).toBeOneOf([200, 400]);
    // The lab has begun its answer by the time that it finds a fault.
    const error = status === 400 ? json.error : json?.fault;
    answers[error ? 'errors' : 'results']++;
    const after = await look();
    if (error) {
      expect(error.message, told).toMatch(/^(?!.*(undefined|\[object |NaN|\wError)).{8,1000}$/s);
      expect(after, told).toEqual(before);
    }
    before = after;
  }
  expect(answers.results).toBeGreaterThan(requests.length / 20);
  expect(answers.errors).toBeGreaterThan(requests.length / 4);
}

test('whatever a campaign is sent, it can still be shown to the players, exported and imported', async () => {
  const table = await openTable({ steps: ADD_CAST });
  const { home, api, ok, link } = table;
  const screen = await link('screen', null);
  const requests = requestsTo(
    RUNS,
    [10, 'POST', `${api}/steps`, submission],
    [1, 'POST', `${api}/steps/lookup`, submission],
    [2, 'POST', `${api}/preview`, submission],
    [1, 'PUT', `${api}/sharing`, fc.record({ on: fc.boolean() })],
    [
      1,
      'PUT',
      `${api}/sharing/links/ada`,
      fc.record({ label: fc.string(), characters: fc.array(fc.nat(4)) }),
    ],
    [1, 'POST', `${api}/restore`, fc.record({ request: fc.uuid(), number: fc.nat(3), lost: pick(-1) })],
    [1, 'POST', `${api}/import`, party],
  );
  await expectClearAnswers(table, requests, async () => (await ok('GET', '/log?limit=1'))[0].seq);
  expect((await send(`${home}/api/player/view`, { key: screen.key })).status).toBe(200);
  expect((await ok('POST', '/import', (await ok('GET', '/export/campaign')).text)).steps).toBeNull();
});

test('a start that is refused leaves no file behind', async () => {
  const table = await openTable();
  const title = fc.oneof(fc.string(), junk);
  const start = fc.record({
    request: fc.uuid(),
    steps: fc.tuple(title, step).map(([title, last]) => [{ do: 'campaign', title }, ...ADD_CAST, last]),
  });
  const { text } = await table.ok('GET', '/export/campaign');
  const requests = requestsTo(
    RUNS / 10,
    [3, 'POST', '/api/campaigns', start],
    [1, 'POST', '/api/import', fc.oneof(party, pick(JSON.parse(text)))],
  );
  await expectClearAnswers(table, requests, () => readdirSync(table.folder));
});

test('the odds answer or say why not, and never change the campaign', async () => {
  const table = await openTable({ steps: [...ADD_CAST, { do: 'retire', who: 'Cyr', die: 'd8' }] });
  const { api, ok } = table;
  const requests = requestsTo(
    RUNS / 4,
    [4, 'POST', `${api}/odds/steps`, fc.record({ steps: fc.tuple(step) })],
    ...['retired', 'dice', 'fit', 'other'].map((name) => [1, 'POST', `${api}/odds/${name}`, someone]),
    [6, 'POST', '/api/lab/question', fc.record({ question: spoiled(question) })],
    [1, 'POST', '/api/lab/question', fc.record({ question, simulate: fc.integer({ min: -1, max: 9 }) })],
    [1, 'POST', '/api/lab/table', fc.record({ tie: junk, population: pick('career') })],
  );
  await expectClearAnswers(table, requests, () => null);
  expect((await ok('GET', '/table')).seq).toBe(1);
});
