import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/index.ts';
import { ROOT, scratchCli, words } from '../support/cli.ts';

const MARA = 'add Mara --luck 12 --will 3 --PHY 10 --men 10 --spi 10 --ast 10';

test('an evening is played command by command, and undone across restarts', async () => {
  const cli = scratchCli();
  await cli.ok(MARA);
  await cli.ok('encounter-start --terror foes,wight,9');
  await cli.ok('terror foes lich 20 --no-known');
  const hit = await cli.ok('HIT mara phy 1d6+12 --dice 4,3');
  expect(hit).toContain(
    'Mara: 16 HP × 1 = 16 WP*; PHY 16/40, Wounded, −1*; Shock: 3 on d10 against 2, holds*',
  );
  expect(hit.match(/stand-in/g)).toHaveLength(1);
  const played = await cli.json('status');
  expect(played).toMatchObject({
    characters: { Mara: { trauma: { terror: 9 }, wounds: { MEN: { marked: 8 } } } },
  });

  expect(await cli.json('undo')).toMatchObject({
    do: 'undo',
    rolls: [],
    characters: { Mara: { wounds: { PHY: { marked: 0 } } } },
  });
  expect(await cli.ok('log')).toMatch(/4\. \(undone\) .*Mara: 16 HP.*5\. Undone: Hit \(Mara\)/s);
  await cli.ok('redo');
  expect(await cli.json('status')).toEqual(played);
  expect(await cli.ok('status mara')).toContain('[■][■][2]║3║( )');

  await cli.ok('rename Mara Marah');
  await cli.ok('remove Marah');
  expect(await cli.ok('log marah', { env: { LC_ALL: 'it_IT.UTF-8' } })).toMatch(
    /Ferito.*ora si chiama Marah.*esce dalla campagna/s,
  );
  expect(await cli.json('log --last 2')).toMatchObject({
    more: true,
    entries: [{ seq: 7 }, { seq: 8, steps: [{ do: 'remove' }] }],
  });
});

test('skipping time asks the kind of days, and warns that MEN will kill', async () => {
  const cli = scratchCli();
  for (const line of [MARA, 'hit Mara phy 22 --dice 9,9,9', 'treat Mara phy']) await cli.ok(line);
  expect(await cli.run('end-day --days 90')).toMatchObject({
    code: 2,
    err: expect.stringContaining('adventuring, travel, rest'),
  });
  const { code, out, err } = await cli.run('end-day rest --days 90');
  expect([code, out]).toEqual([2, '']);
  expect(err).toMatch(/Mara would die on day 39:\n {2}MEN is untreated.*--yes/s);

  const story = await cli.ok('end-day rest --days 90 --yes');
  expect(story).toMatch(/^Days 1 to 90 pass.*Day 39, Mara: .*dies/s);
  expect(story.split('\n').length).toBeLessThan(25);
  for (const line of ['undo', 'treat Mara men']) await cli.ok(line);
  expect((await cli.json('end-day --rests 5 --days 90')).characters.Mara).toMatchObject({
    dead: false,
    wounds: { MEN: { marked: 0 } },
  });
});

test('settings are listed, changed, edited as a file and reset', async () => {
  const cli = scratchCli();
  expect(await cli.ok('settings wounds.rounding UP')).toBe('Wounds › Rounding of WP and spill: down → up\n');
  expect(await cli.ok('settings wounds')).toMatch(/wounds.rounding +up .*changed.*wounds.healing +1\*/s);
  const sources = await cli.ok('settings trauma.terrorSources');
  cli.write('sources.yaml', sources.replaceAll('  standIn: true\n', '').replace('value: 3', 'value: 4'));
  await cli.ok('settings trauma.terrorSources @sources.yaml');
  await cli.ok('settings wounds.rounding --reset');
  const { settings, standIns } = await cli.json('settings');
  expect([settings.wounds.rounding, settings.trauma.terrorSources[0].value]).toEqual(['down', 4]);
  expect(standIns.filter((path) => path.endsWith('Sources'))).toEqual(['trauma.traumaSources']);
});

test('the help lists every step, in the chosen language, and each example names options that exist', async () => {
  const cli = scratchCli();
  const help = await cli.ok('--help --lang it');
  expect(help).toMatch(/^Uso: .*Ferite:.*Esempi:\n {2}scarbook add/s);
  expect(
    [...builtIn.steps.values()]
      // These carry a whole file.
      .filter(({ id }) => id !== 'core.rulebook' && id !== 'core.save-question')
      .map((kind) => builtIn.nameOf(kind))
      .filter((name) => !help.includes(`\n  ${name} `)),
  ).toEqual([]);

  for (const name of [
    'add',
    'counter',
    'condition',
    'roll-initiative',
    'hit',
    'end-day',
    'encounter-start',
  ]) {
    const [options, examples] = (await cli.ok(['help', name])).split('Examples:');
    const used = words(examples).filter((word) => word.startsWith('--'));
    expect(used.length).toBeGreaterThan(0);
    expect(used.filter((flag) => !options.includes(`${flag} `))).toEqual([]);
  }
});

test('a rulebook of one’s own gets commands, and its sheets are kept when it is not loaded', async () => {
  const cli = scratchCli();
  const own = ['--rulebook', join(ROOT, 'examples/stress/rulebook.ts')];
  await cli.ok([...words('add Vey --insight 1 --prowess 2 --resolve 1'), ...own]);
  await cli.ok([...words('take-stress Vey 3'), ...own]);
  expect(await cli.run('status')).toMatchObject({
    code: 0,
    err: expect.stringContaining('“stress” is not loaded'),
  });
  expect(await cli.ok(['status', ...own])).toMatch(/Stress +■ ?■ ?■ ?□.* 3\/9/);
});

test('a foe in the turn order takes their turn by name, as a character does', async () => {
  const cli = scratchCli();
  for (const line of ['add Mara --will 3', 'encounter-start', 'turn-order Mara "the chief"'])
    await cli.ok(line);
  expect(await cli.ok('turn-start "The Chief"')).toContain('the chief: turn starts');
  expect((await cli.run('turn-start Mraa')).err).toContain('Did you mean “Mara”?');
});
