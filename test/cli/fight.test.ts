import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commaList } from '../../src/cli/steps/values.ts';
import { ROOT, scratchCli } from '../support/cli.ts';

test('heal is the step of the character’s own sheet', async () => {
  const cli = scratchCli();
  await cli.ok('add Mara --phy 10 --men 8 --spi 10 --ast 10');
  await cli.ok('add Goblin --npc --count 2 --dcc-hp 1d8 --dice 3,7');
  await cli.ok('hit Mara phy 3');
  await cli.ok('damage "Goblin 2" 4dF + 4 --dice -1,0,+1,−1');
  expect((await cli.json('heal Mara phy 2')).characters.Mara.wounds.PHY.marked).toBe(1);
  expect((await cli.json('heal "Goblin 2" 1')).characters['Goblin 2'].dcc.hp).toBe(5);
  expect((await cli.run('damage Goblin 1d4 --dice -1')).err).toContain('cannot show');
});

test('a number with a sign changes a counter, and a bare one sets it', async () => {
  const cli = scratchCli();
  await cli.ok('add Mara');
  await cli.ok('counter Mara Torches 3');
  expect(await cli.ok('counter Mara Torches +2')).toContain('3 → 5');
  expect(await cli.ok('counter Mara Torches -1')).toContain('5 → 4');
  expect(await cli.ok('counter Mara Torches 1')).toContain('4 → 1');
});

test.each([
  ['--target Mara,Ivo', [12, 12, 0]],
  ['--target "Bo, the Bold,Mara" --points 2', [2, 0, 2]],
  ['Mara', [12, 0, 0]],
  ['Mara Ivo', [12, 12, 0]],
])('mourn takes its friends as %s', async (friends, points) => {
  const cli = scratchCli();
  const names = ['Mara', 'Ivo', 'Bo, the Bold'];
  for (const name of ['Odo', ...names]) await cli.ok(`add "${name}" --will 4`);
  await cli.ok('kill Odo');
  const { characters } = await cli.json(`mourn Odo high ${friends}`);
  expect(names.map((name) => characters[name]?.trauma.points ?? 0)).toEqual(points);
});

test('foes without a sheet are listed with commas', async () => {
  const cli = scratchCli();
  await cli.ok('add Mara');
  await cli.ok('encounter-start');
  expect(await cli.ok('roll-initiative --foes Rats,Bats --dice 3,9')).toMatch(/Rats: .*3.*Bats: .*9/s);
});

test('without a terminal, a choice takes --answers or else its default', async () => {
  const cli = scratchCli();
  const grit = `--rulebook ${join(ROOT, 'test/fixtures/grit.ts')}`;
  const strike = async (options) => (await cli.json(`strike Ada 6 ${options} ${grit}`)).characters.Ada.grit;
  await cli.ok(`add Ada --grit 3 ${grit}`);
  expect(await strike('--answers soak:yes,no --answers limb:leg --dice 2')).toMatchObject({
    grit: 2,
    hurt: 4,
    limb: 'leg',
  });
  expect(await strike('--dice 1,1')).toMatchObject({ grit: 0, hurt: 8, limb: 'arm' });
  expect((await cli.run(`strike Ada 1 --answers sok:no ${grit}`)).err).toMatch(/--answers.*soak/);
});

test.each([
  ['foes,ghoul,max((1d8+2)/2,1d6)', ['foes', 'ghoul', 'max((1d8+2)/2,1d6)']],
  ['Mara,Bo :)', ['Mara', 'Bo :)']],
  ['Bo :(,Mara', ['Bo :(', 'Mara']],
])('the commas of %s', (text, parts) => {
  expect(commaList(text)).toEqual(parts);
});

test('the endless tail of exploding dice is printed as one row', async () => {
  const input = `characters: [{ name: Ogre, dcc: { hp: 900 } }]
steps: [{ do: damage, who: Ogre, points: 1d6! }]
ask: [{ who: Ogre, field: dcc.hp }]`;
  const printed = await scratchCli().ok('odds -', { input });
  expect(printed).toMatch(/≤8\d\d +<0\.1%/);
  expect(printed.split('\n').length).toBeLessThan(50);
});
