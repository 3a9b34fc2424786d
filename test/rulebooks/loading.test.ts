import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtIn, Campaign, loadRules, newCampaign, openCampaign, Refusal } from '../../src/index.ts';
import { scratchCli } from '../support/cli.ts';

/** A module whose rule stands on line 7. */
const dread = ({ field = 'fear', rule = `sheet.${field} += dice.roll(4, 'fright');`, parts = '' } = {}) => `
import { defineRulebook, meter, Refusal, whole, z } from 'scarbook';
export default defineRulebook({
  name: 'dread',
  sheet: z.object({ ${field}: whole(0, 99).default(0) }),
  actions: { frighten: { rule(sheet, { dice, say }) {
    ${rule}
    say?.('afraid', { fear: sheet.${field} });
  } } },
  status: { fear: meter('${field}', 99) },
  openMessages: { fright: 'fright', afraid: 'fear rises to {fear}' },
  ${parts}
});`;

const refusalOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => {
      expect(error).toBeInstanceOf(Refusal);
      expect(error.say('it')).not.toContain('\n');
      return error.message;
    },
  );

describe('a module', () => {
  const commonJs = dread()
    .replace(/import (\{.*\}) from ('scarbook')/, 'const $1 = require($2)')
    .replace('export default', 'module.exports =');

  test.each([
    ['dread.ts', `${dread()}\nenum Typed { Yes }`],
    ['dread.mjs', dread()],
    ['dread.js', dread().replace('export default', 'export const dread =')],
    ['dread.cjs', commonJs],
    ['rulebook.mts', `import { z } from 'zod';${dread().replace(', z }', ' }')}`],
  ])('%s gets the running scarbook, even with another beside it', async (name, source) => {
    const { write } = scratchCli();
    write('package.json', '{ "type": "module" }');
    for (const other of ['scarbook', 'zod'])
      write(`node_modules/${other}/index.js`, 'throw new Error("the wrong one")');
    const campaign = newCampaign(await loadRules([write(name, source)], builtIn));
    campaign.submit([
      { do: 'add', name: 'Ada', dread: { fear: '2' } },
      { do: 'frighten', who: 'Ada', dice: [3] },
    ]);
    expect(campaign.status().Ada.dread.fear).toBe(5);
  });

  test('that draws no reading shows them all, and keeps them from the players', async () => {
    const bare = dread().replace("meter('fear', 99)", '(sheet) => sheet.fear');
    const { status } = (await loadRules([scratchCli().write('dread.ts', bare)], builtIn)).rulebook('dread');
    expect([status.fear.show, status.fear.open]).toEqual(['value', undefined]);
  });

  test('may be named by its folder or twice, import its neighbours, and export links', async () => {
    const { write, folder } = scratchCli();
    write('parts/book.mjs', dread());
    const file = write(
      'rulebook.js',
      `import { defineLink } from 'scarbook';
       export { default as book } from './parts/book.mjs';
       export const links = [defineLink({ name: 'shaken', title: 'T', because: 'B', on: { revived: () => ({ do: 'frighten' }) } })];`,
    );
    const rules = await loadRules([folder, file], builtIn);
    expect([rules.rulebooks.at(-1).name, rules.links.at(-1).name]).toEqual(['dread', 'shaken']);
  });

  test.each([
    ['const = 1;', /^\S*bad\.ts:1: the rulebook cannot be loaded\..*Unexpected token/],
    ['\n\nthrow new Error("not tonight")', /bad\.ts:3: the rulebook cannot be loaded\. not tonight\.$/],
    ['throw "a string"', /bad\.ts: .*a string/],
    ['import "./gone.ts"', /bad\.ts:1: .*Cannot find module '\.\/gone\.ts'/],
    ['export default { name: "plain" }', /exports no rulebook/],
    [
      'import { defineRuleBok } from "scarbook"; defineRuleBok({})',
      /bad\.ts:1: .*Did you mean “defineRulebook”/,
    ],
    [dread({ parts: 'moments: { endDay: {} }' }), /bad\.ts:3: moments\.endDay: /],
    [dread().replace('frighten:', 'kill:'), /bad\.ts: actions\.kill: “kill” is one of scarbook’s own steps/],
  ])('that is broken says where and why: %#', async (source, message) => {
    expect(await refusalOf(loadRules([scratchCli().write('bad.ts', source)], builtIn))).toMatch(message);
  });

  test('that is not there, or is not code, is refused', async () => {
    const { write, folder } = scratchCli();
    const script = write('test.yaml', 'steps: []');
    for (const [path, message] of [
      [join(folder, 'nothing.ts'), 'There is no rulebook file'],
      [join(script, 'inside.ts'), 'There is no rulebook file'],
      ['', 'There is no rulebook file'],
      [folder, 'holds no rulebook.yaml'],
      [script, 'is not a rulebook'],
    ])
      expect(await refusalOf(loadRules([path], builtIn))).toContain(message);
  });
});

test.each([
  [
    'sheet.fear = 5; sheet.nothing.there;',
    /^“dread” failed in actions\.frighten\.rule \(\S*dread\.ts:7\): Cannot read/,
  ],
  ['sheet.fear = 100;', /no longer fits its schema: “fear” must be at most 99/],
  ['sheet.faer = 1;', /no field “faer”/],
  ['dice.roll(sheet.fear, "fright");', /dread\.ts:7\): 1d0 cannot be thrown/],
  ['dice.roll(6);', /needs a purpose/],
  ['say?.("afraid");', /dread\.ts:7.*"fear" was not provided/],
  ['return Promise.reject(new Error("late"));', /cannot be async/],
  ['sheet.fear = 5; throw new Refusal("Not here.");', /^Not here\.$/],
])('a rule that goes wrong in play changes nothing: %s', async (rule, message) => {
  const campaign = newCampaign(await loadRules([scratchCli().write('dread.ts', dread({ rule }))], builtIn));
  const { state } = campaign.submit({ do: 'add', name: 'Ada', dread: {} });
  expect(await refusalOf((async () => campaign.submit({ do: 'frighten', who: 'Ada' }))())).toMatch(message);
  expect([campaign.state, campaign.log().length]).toEqual([state, 1]);
});

test.each([
  [
    'setup: z.object({ fear: whole(0, 9) }).transform((given) => given.no.such),',
    /rulebook’s schema failed: Cannot read/,
  ],
  [
    `messages: { calm: { en: '{name} is calm.', it: '{name} ha {fear}.' } },
     moments: { dayEnd: { refuse: () => 'calm', rule() {} } },`,
    /“dread\.calm” cannot be put into words: .*"fear" was not provided/,
  ],
])('a schema or a refusal that goes wrong is blamed on its rulebook: %#', async (parts, message) => {
  const campaign = newCampaign(await loadRules([scratchCli().write('dread.ts', dread({ parts }))], builtIn));
  const steps = [{ do: 'add', name: 'Ada', dread: { fear: 1 } }, { do: 'end-day' }];
  expect(await refusalOf((async () => campaign.submit(steps))())).toMatch(message);
  expect(campaign.log()).toEqual([]);
});

describe('on the command line', () => {
  test('a fault is one line, and loading leaves no cache', async () => {
    const cli = scratchCli();
    cli.write('dread.ts', dread({ rule: 'sheet.nothing.there;' }));
    const env = { TMPDIR: join(cli.folder, 'temp') };
    mkdirSync(env.TMPDIR);
    await cli.ok('--rulebook dread.ts add Ada --dread', { env });
    expect(await cli.run('frighten Ada --rulebook dread.ts', { env })).toEqual({
      code: 2,
      out: '',
      err: expect.stringMatching(
        /^“dread” failed in actions\.frighten\.rule \(dread\.ts:7\): .* Nothing has changed\.\n$/,
      ),
    });
    expect(readdirSync(env.TMPDIR)).toEqual([]);
    expect(existsSync(join(cli.folder, 'node_modules'))).toBe(false);
  });

  test('no script, import or campaign loads code; without its rulebook a campaign loses nothing', async () => {
    const cli = scratchCli();
    cli.write(
      'dread.ts',
      `import { appendFileSync } from 'node:fs'; appendFileSync('loads', 'x');${dread()}`,
    );
    const script =
      'characters: [{ name: Ada, dread: {}, trauma: { will: 1 } }]\nsteps: [{ do: frighten, who: Ada, dice: [3] }]';
    cli.write('play.yaml', script);
    cli.write('asks.yaml', `rulebook: dread.ts\n${script}`);
    await cli.ok(`run play.yaml --rulebook dread.ts --campaign ${cli.campaign}`);

    const [unknown, asking, status, log] = await Promise.all(
      ['run play.yaml', 'run asks.yaml', 'status', 'log'].map((line) => cli.run(line)),
    );
    expect(unknown).toMatchObject({
      code: 2,
      err: expect.stringMatching(/^play\.yaml:1:27: .*“dread”.*--rulebook FILE/),
    });
    expect(asking.code).toBe(2);
    expect(status).toMatchObject({
      code: 0,
      err: expect.stringMatching(/“dread” is not loaded.*--rulebook/),
    });
    expect(log.out).toContain('fear rises to 3');
    expect(await cli.ok('end-day --yes')).toContain('dread sheets were left as they are');
    await cli.ok('kill Ada');
    for (const line of ['copy Ada 1', 'revive Ada'])
      expect((await cli.run(line)).err).toContain('dread sheet, and this step needs that rulebook');
    cli.write('export.json', await cli.ok('export campaign'));
    await cli.ok('import export.json --yes --campaign copy.scarbook');
    expect(readFileSync(join(cli.folder, 'loads'), 'utf8')).toBe('x');

    expect(
      (await cli.json('status --rulebook dread.ts --campaign copy.scarbook')).characters.Ada.dread.fear,
    ).toBe(3);
  });
});

test('a new version reads old sheets, and undo crosses the upgrade both ways', async () => {
  const { write, campaign: file } = scratchCli();
  const upgrade = 'version: 2, upgrade: ({ fear }) => ({ terror: fear * 10 })';
  const first = await loadRules([write('one.ts', dread())], builtIn);
  const second = await loadRules([write('two.ts', dread({ field: 'terror', parts: upgrade }))], builtIn);
  const after = (rules, ...steps) => {
    const campaign = openCampaign(file, rules);
    try {
      for (const step of steps) campaign.submit(step);
      return campaign.character('Ada').sheets.dread;
    } finally {
      campaign.close();
    }
  };
  const [frighten, undo, redo] = [{ do: 'frighten', who: 'Ada', dice: [2] }, { do: 'undo' }, { do: 'redo' }];

  expect(after(first, { do: 'add', name: 'Ada', dread: { fear: 1 } }, frighten)).toEqual({ fear: 3 });
  const careless = dread({ field: 'terror', parts: 'version: 2, upgrade: (sheet) => sheet' });
  const broken = await loadRules([write('careless.ts', careless)], builtIn);
  expect(() => after(broken)).toThrow(/failed in upgrade .*no field “fear”/);
  expect(after(second)).toEqual({ terror: 30 });
  expect(after(second, frighten)).toEqual({ terror: 32 });
  expect(() => after(first)).toThrow('version 2');
  expect(after(second, undo, undo)).toEqual({ terror: 10 });
  expect(after(first)).toEqual({ fear: 1 });
  expect(after(builtIn, redo, redo)).toEqual({ terror: 32 });
});

test('a field with a default can be added without a new version', async () => {
  const { write } = scratchCli();
  const grown = dread({ rule: 'sheet.frights += 1;' }).replace(
    'z.object({',
    'z.object({ frights: whole(0, 9).default(2),',
  );
  const before = newCampaign(await loadRules([write('one.ts', dread())], builtIn));
  before.submit({ do: 'add', name: 'Ada', dread: { fear: 1 } });
  const after = new Campaign(await loadRules([write('two.ts', grown)], builtIn), before.ledger);
  after.submit({ do: 'frighten', who: 'Ada' });
  expect(after.character('Ada').sheets.dread).toEqual({ fear: 1, frights: 3 });
  expect(after.undo().state.characters[0].sheets.dread).toEqual({ fear: 1, frights: 2 });
});
