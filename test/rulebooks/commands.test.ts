import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtIn, loadRules, newCampaign, readScript, runScript } from '../../src/index.ts';
import { ROOT, scratchCli, words } from '../support/cli.ts';

describe('new-rulebook', () => {
  test('the commands that it prints work', async () => {
    const cli = scratchCli();
    const printed = await cli.ok(['new-rulebook', 'house rules/fatigue', '--code']);
    const commands = [...printed.matchAll(/^ {2}scarbook (?!serve)(.*)/gm)].map(([, line]) => line);
    const [run, odds, check] = await Promise.all(commands.map((line) => cli.ok(line)));
    expect(run).toContain('15 on d20, breaks');
    expect(odds).toContain('How many hard days');
    expect(check).toMatch(/^fatigue: no fault found in 200 campaigns.*\n$/);
  });

  test.each(['retirement', 'trauma', 'wounds'])(
    'a copy of %s has a card, and passes its scripts and the check',
    async (original) => {
      const cli = scratchCli();
      const { files } = await cli.json(`new-rulebook mine --from ${original}`);
      const rules = await loadRules([join(cli.folder, 'mine')], builtIn);
      const scripts = files.filter((file) => file.endsWith('.yaml'));
      expect(scripts).toContain(join('mine', 'test.yaml'));
      for (const file of scripts) {
        const script = readScript(readFileSync(join(cli.folder, file), 'utf8'));
        expect(runScript(script, newCampaign(rules)).mismatches).toEqual([]);
      }
      const { status } = rules.rulebook('mine');
      expect(Object.values(status).some(({ show }) => show && show !== 'value')).toBe(true);
      expect(Object.keys(status)).toEqual(Object.keys(builtIn.rulebook(original).status));
      expect(await cli.json('check-rulebook mine --campaigns 10')).toMatchObject({ passed: true });
      const help = await cli.ok(`help ${original === 'retirement' ? 'odds' : 'settings'} --rulebook mine`);
      expect(help.split('Examples:')[1]).toMatch(/scarbook \w+ mine/);

      const entry = readFileSync(join(cli.folder, 'mine/rulebook.ts'), 'utf8');
      cli.write('mine/rulebook.ts', entry.replace(/replaces: .*/, ''));
      const both = await loadRules([join(cli.folder, 'mine')], builtIn);
      const script = readScript(readFileSync(join(cli.folder, 'mine/test.yaml'), 'utf8'));
      expect(both.rulebook(original)).toBeDefined();
      expect(runScript(script, newCampaign(both)).mismatches).toEqual([]);
    },
  );

  test('a copy’s help keeps the examples that are already right', async () => {
    const cli = scratchCli();
    await cli.ok('new-rulebook retirement-late --from retirement');
    const index = readFileSync(join(cli.folder, 'retirement-late/index.ts'), 'utf8');
    cli.write('retirement-late/index.ts', index.replace('table retirement ', 'table retirement-late '));
    const help = (command) => cli.ok(`help ${command} --rulebook retirement-late`);
    expect(await help('new-rulebook')).toContain('early-retirement --from retirement\n');
    expect(await help('table')).toContain('scarbook table retirement-late --tie');
  });

  test('what it writes passes the type checker, as an editor would run it', async () => {
    const cli = scratchCli();
    cli.write('package.json', '{ "type": "module" }');
    mkdirSync(join(cli.folder, 'node_modules'));
    symlinkSync(ROOT, join(cli.folder, 'node_modules/scarbook'), 'junction');
    const { files } = await cli.json('new-rulebook copy --from dcc');
    expect(files.filter((file) => /web|terminal|library|fixtures|\.test\./.test(file))).toEqual([]);
    await cli.ok('new-rulebook blank --code');
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module: 'nodenext',
      allowImportingTsExtensions: true,
      skipLibCheck: true,
    };
    cli.write('tsconfig.json', JSON.stringify({ compilerOptions, include: ['*/rulebook.ts'] }));
    const { stdout, status } = spawnSync(
      process.execPath,
      [join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', cli.folder],
      { encoding: 'utf8' },
    );
    expect([stdout, status]).toEqual(['', 0]);
  });

  test('it never overwrites, and writes nothing for a name that could not load', async () => {
    const cli = scratchCli();
    const mine = cli.write('fatigue/rulebook.ts', 'mine');
    const lines = ['fatigue', 'My_Rules', 'wounds', 'links', 'grit --from wound'];
    const results = await Promise.all(lines.map((line) => cli.run(`new-rulebook ${line}`)));
    expect(results.map(({ code, err }) => `${code} ${err}`)).toEqual(
      [
        'exists already',
        'My_Rules: .*lower-case',
        'Choose another name',
        'is taken',
        'Did you mean “wounds”',
      ].map((text) => expect.stringMatching(new RegExp(`^2 .*${text}`))),
    );
    expect([readdirSync(cli.folder), readFileSync(mine, 'utf8')]).toEqual([['fatigue'], 'mine']);
  });
});

describe('check-rulebook', () => {
  /** The template, with a line at the top and another in place of its roll. */
  async function spoiled(top, roll) {
    const cli = scratchCli();
    await cli.ok('new-rulebook grit --code');
    const source = readFileSync(join(cli.folder, 'grit/rulebook.ts'), 'utf8');
    cli.write('grit/rulebook.ts', `${top}\n${source.replace(/sheet\.broken = !dice.*/, roll)}`);
    return cli;
  }

  test('a rulebook that calls Math.random fails, with a script that plays', async () => {
    const cli = await spoiled(
      'const { random } = Math;',
      "sheet.broken = dice.roll(2, 'holding') < random();",
    );
    const { code, out } = await cli.run('check-rulebook grit/rulebook.ts --rulebook grit');
    expect(code).toBe(1);
    expect(out).toMatch(/^✗ actions\.strain\.rule: It calls Math\.random\(\)/);
    cli.write(
      'shown.yaml',
      out
        .split('\n')
        .filter((line) => line.startsWith('    '))
        .join('\n'),
    );
    expect(await cli.ok('run shown.yaml --rulebook grit')).toMatch(/2\. .*holds on\n$/s);
  });

  test('so does one that asks Node, and --json says so in the chosen language', async () => {
    const cli = await spoiled(
      "import { randomInt } from 'node:crypto';",
      'sheet.broken = randomInt(1e9) === 0;',
    );
    const { code, out } = await cli.run('check-rulebook grit --json --lang it --seed 9');
    const findings = [{ kind: 'chance', text: expect.stringMatching(/^Chiama node:crypto\.randomInt/) }];
    expect([code, JSON.parse(out)]).toMatchObject([
      1,
      { passed: false, reports: [{ rulebook: 'grit', seed: 9, findings }] },
    ]);
  });

  test('a file of links alone is checked through the rulebooks that it listens to', async () => {
    const cli = scratchCli();
    cli.write(
      'links.js',
      `import { defineLink } from 'scarbook';
       const on = { 'trauma.incapacitated': () => ({ do: 'luck', chnage: -1 }) };
       export default defineLink({ name: 'jinx', title: 'Jinx', because: 'jinxed', on });`,
    );
    const { code, out } = await cli.run('check-rulebook links.js --campaigns 30');
    expect([code, out]).toEqual([1, expect.stringMatching(/^✗ links\.jinx.*Did you mean “change”/)]);
  });
});

describe('check-rulebook on a rule that is hard to get at', () => {
  const rulebook = (action) => `import { defineRulebook, whole, z } from 'scarbook';
export default defineRulebook({
  name: 'vault',
  sheet: z.object({ opened: whole(0, 1).default(0) }),
  status: { opened: (sheet) => sheet.opened },
  actions: { open: { ${action} } },
  messages: { wrong: 'That is not the word.' },
});`;
  const guarded = `fields: { word: z.string(), softly: z.boolean().optional(), turns: z.int().optional() },
    refuse: (_, __, { word, softly, turns }) => !(word === 'open sesame' && softly && turns === -3) && 'wrong',
    rule: (sheet) => void (sheet.opened = 1)`;
  const checked = (action) => {
    const cli = scratchCli();
    return cli.run(['check-rulebook', cli.write('vault.ts', rulebook(action)), '--campaigns', '2']);
  };

  test('reaches an action by its example, and fails without one', async () => {
    expect(await checked(`${guarded}, example: 'Mara "open sesame" --softly --turns -3'`)).toMatchObject({
      code: 0,
    });
    const { code, out } = await checked(guarded);
    expect(code).toBe(1);
    expect(out).toMatch(/^✗ actions.open: No campaign reached it.*“example”.*That is not the word/);
  });

  test.each([
    ['Mara sesame --sofly', 'no option --sofly'],
    ['Mara', 'word'],
  ])('says what is wrong with the example %j', async (example, cause) => {
    const { code, err } = await checked(`${guarded}, example: '${example}'`);
    expect(code).toBe(2);
    expect(err).toMatch(new RegExp(`The example of “open”.*cannot be read: .*${cause}`, 's'));
  });

  test('stops on a rule that loops, and names it', async () => {
    const { code, out } = await checked('rule(sheet) { while (sheet.opened < 2) sheet.opened = 1; }');
    expect(code).toBe(1);
    expect(out).toMatch(/^✗ actions.open.rule: .*loops for ever.*do: open/s);
  });
});

test('the advice on several days names a kind of day that the campaign has', async () => {
  const cli = scratchCli();
  const loaded = (line) => [...words(line), '--rulebook', join(ROOT, 'test/fixtures/siege.ts')];
  await cli.ok(loaded('add Mara --grit 5'));
  const { code, err } = await cli.run(loaded('end-day --days 3'));
  const [, advice] = /as in: scarbook (.*)/.exec(err);
  expect([code, advice]).toEqual([2, 'end-day leave --days 3']);
  await cli.ok(loaded(advice));
});
