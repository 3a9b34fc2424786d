import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openCampaign } from '../../src/index.ts';
import { scratchCli } from '../support/cli.ts';

function saved(path) {
  const campaign = openCampaign(path);
  try {
    return { state: campaign.state, entries: campaign.log().length };
  } finally {
    campaign.close();
  }
}

test('commands run at the same moment all land, even on a file that does not exist yet', async () => {
  const cli = scratchCli();
  const names = ['A', 'B', 'C', 'D', 'E', 'F'];
  await Promise.all(names.map((name) => cli.ok(`add ${name} --will 9`)));
  await Promise.all([
    ...names.map(() => cli.ok('gain-trauma A 1')),
    cli.ok('end-day --days 2 --rests 2'),
    cli.ok('status'),
  ]);

  const { state, entries } = saved(cli.campaign);
  expect(state.characters.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(state.characters.find(({ name }) => name === 'A').sheets.trauma.points).toBe(6);
  expect([entries, state.scene.day]).toEqual([13, 3]);
});

test('a command that is killed as it writes leaves all of its steps or none, and every earlier one', async () => {
  const cli = scratchCli();
  const DAYS = 1500;
  const script = cli.write('days.yaml', `steps:\n${'  - do: end-day\n'.repeat(DAYS)}`);
  const journal = `${cli.campaign}-journal`;
  let interrupted = 0;

  for (const delay of [0, 30, 120, 400]) {
    await cli.ok('end-day');
    const before = saved(cli.campaign).entries;
    const child = cli.start(['run', script, '--campaign', cli.campaign]);
    const closed = once(child, 'close');
    child.stdout.resume();
    while (!existsSync(journal) && child.exitCode === null) await sleep(1);
    await sleep(delay);
    child.kill('SIGKILL');
    const [code] = await closed;
    interrupted += Number(existsSync(journal));

    const { state, entries } = saved(cli.campaign);
    expect(code === 0 ? [DAYS] : [0, DAYS]).toContain(entries - before);
    expect(state.scene.day).toBe(entries + 1);
  }
  expect(interrupted).toBeGreaterThan(0);
});
