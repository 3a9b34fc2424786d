import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MAIN, ROOT, scratchCli } from '../support/cli.ts';

/** util-linux's `script` lends a command a real terminal. */
const hasTerminal = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');

function inTerminal(cli, line) {
  const command = `stty cols 200 rows 50; "${process.execPath}" "${MAIN}" ${line}`;
  const child = spawn('script', ['--quiet', '--return', '--command', command, '/dev/null'], {
    env: cli.environment,
  });
  onTestFinished(() => child.kill());
  const closed = once(child, 'close');
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
  const sees = (text) => vi.waitFor(() => expect(screen).toContain(text), 60_000);
  return {
    sees,
    screen: () => screen,
    async answer(question, keys) {
      await sees(question);
      child.stdin.write(keys);
    },
    exit: async () => (await closed)[0],
  };
}

test.runIf(hasTerminal)(
  'the GM is asked for each die, for the kind of days, and before they kill',
  async () => {
    const cli = scratchCli();
    await cli.ok('add Mara --will 1 --phy 10 --men 10 --spi 10 --ast 10');

    const hit = inTerminal(cli, 'hit Mara men 1d4+10 --ask');
    await hit.answer('d4 for the damage', '7\r');
    await hit.answer('A d4 shows 1 to 4.', '\u007f3\r');
    await hit.answer('Mara: d10 for Shock', '0\r');
    await hit.sees('Shock: 10 on d10 against 2');
    expect(await hit.exit()).toBe(0);

    const days = inTerminal(cli, 'end-day --days 90');
    await days.answer('What kind of days', '\r');
    await days.answer('Let the days pass anyway?', '\r');
    expect(await days.exit()).toBe(2);

    // A question does not lock the campaign, and its answer does not land on one that has changed.
    const stale = inTerminal(cli, 'hit Mara men 1d4 --ask --dice 1');
    await stale.sees('d10 for Shock');
    await cli.ok('treat Mara');
    await stale.answer('d10 for Shock', '5\r');
    await stale.sees('The campaign has changed');
    expect(await stale.exit()).toBe(2);
    expect((await cli.json('status')).characters.Mara.wounds.MEN).toMatchObject({
      marked: 13,
      treated: true,
    });
  },
);

test.runIf(hasTerminal)('a choice is asked for, and the dice before it are not rolled again', async () => {
  const cli = scratchCli();
  const grit = `--rulebook ${join(ROOT, 'test/fixtures/grit.ts')}`;
  await cli.ok(`add Ada --grit 1 ${grit}`);

  const strike = inTerminal(cli, `strike Ada 1d900+9 --answers limb:leg ${grit}`);
  await strike.sees('Ada: Spend grit to soak');
  const [, points] = /is struck for (\d+)/.exec(strike.screen());
  await strike.answer('Spend grit', '\u001b[B\r');
  expect(await strike.exit()).toBe(0);
  const { characters } = await cli.json(`status ${grit}`);
  expect(characters.Ada.grit).toMatchObject({ grit: 1, hurt: Number(points), limb: 'leg' });
});

test.runIf(hasTerminal)('an import asks whether namesakes are the same people', async () => {
  const cli = scratchCli();
  await cli.ok('add Bo --luck 7');
  const importing = inTerminal(cli, `import ${cli.write('party.csv', 'name,luck,hp\nBo,9,4')}`);
  await importing.answer('Bo is in the campaign already', '\r');
  await importing.answer('Import this?', 'y');
  expect(await importing.exit()).toBe(0);
  expect((await cli.json('status')).characters.Bo).toMatchObject({ dcc: { hp: 4 }, retirement: { luck: 7 } });
});
