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

const ROUTES = [
  [10, 'POST', '/steps', submission],
  [2, 'POST', '/preview', submission],
  [1, 'PUT', '/sharing', fc.record({ on: fc.boolean() })],
  [1, 'PUT', '/sharing/links/ada', fc.record({ label: fc.string(), characters: fc.array(fc.nat(4)) })],
  [1, 'POST', '/restore', fc.record({ number: fc.nat(3), newest: pick(999) })],
  [1, 'POST', '/import', fc.record({ characters: fc.array(fc.record({ name: fc.string(), trauma: junk })) })],
];

const asText = (value) => JSON.stringify(value);
const anyRequest = fc.oneof(
  ...ROUTES.map(([weight, method, path, good]) => ({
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
  })),
);

test('any body gets a result or a clear error, and an error changes nothing', async () => {
  const sheets = { trauma: { will: 0 }, retirement: { luck: 9 }, wounds: { PHY: 9, MEN: 9, SPI: 9, AST: 9 } };
  const { home, api, key, ok, link } = await openTable({
    steps: ['Ada', 'Bo', 'Cyr'].map((name) => ({ do: 'add', name, ...sheets })),
  });
  const screen = await link('screen', null);
  const answers = { 200: 0, 400: 0 };
  let { seq } = await ok('GET', '/table');

  for (const { method, path, language, body } of fc.sample(anyRequest, { seed: 3, numRuns: RUNS })) {
    const { status, json, text } = await send(`${home}${api}${path}?lang=${language}`, { key, method, body });
    const told = `${method} ${path} ${body} → ${text.slice(0, 300)}`;
    expect(status, told).toBeOneOf([200, 400]);
    answers[status]++;
    if (status === 400)
      expect(json.error.message, told).toMatch(/^(?!.*(undefined|\[object |NaN)).{8,1000}$/s);
    const latest = (await ok('GET', '/log?limit=1'))[0].seq;
    if (status === 400) expect(latest, told).toBe(seq);
    seq = latest;
  }
  expect(answers[200]).toBeGreaterThan(RUNS / 20);
  expect(answers[400]).toBeGreaterThan(RUNS / 4);
  expect((await send(`${home}/api/player/view`, { key: screen.key })).status).toBe(200);
});
