import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn, loadRules } from '../../src/index.ts';
import { openTable } from '../server/table.ts';
import { scratchFolder } from '../support/scratch.ts';
import { edited, FRAIL, MARA, storing, VIGOUR } from './rulebooks.ts';

const STEPS = [storing(VIGOUR), MARA];
const DARE = { do: 'dare', who: 'Mara' };
const QUESTION = {
  characters: [{ name: 'Mara', vigour: { maximum: 3 } }],
  steps: [DARE],
  ask: [{ who: 'Mara', field: 'vigour.health' }],
};
const healthIn = ({ table }) => table.characters[0].sheets.vigour.status.health;

test('a roll that waits in mid-round outlasts an edit, unless its die has changed', async () => {
  const battle = [
    { do: 'encounter-start', sides: { party: ['Mara'] } },
    { do: 'turn-start', who: 'Mara' },
  ];
  const { ok, play } = await openTable({ steps: [...STEPS, ...battle] });
  const begin = (request) => ok('POST', '/steps', { request, device: 'one', dice: [], steps: [DARE] });
  await begin('first');
  await play(storing(edited('health -= loss', 'health -= 2 * loss')));
  const done = await ok('POST', '/rolls', {
    request: 'first',
    device: 'one',
    move: { do: 'enter', dice: [4] },
  });
  expect([healthIn(done), done.table.encounter.acting]).toEqual([12, 1]);

  for (const change of [
    ['1d6', '1d8'],
    ['  dare:', '  brave:'],
  ]) {
    await play(storing(VIGOUR));
    await begin(`second-${change[1].length}`);
    const { table } = await play(storing(edited(...change)));
    expect(table.pending).toMatchObject([{ needs: null, cancelled: expect.any(String) }]);
  }
});

test('a change does not overwrite another device’s unseen, and lands once', async () => {
  const { ok, play } = await openTable({ steps: STEPS });
  const { seq, at } = (await ok('GET', '/table')).latest;
  await play(storing(FRAIL));
  const mine = { request: 'mine', since: { seq, at }, steps: [storing(edited('max: 30', 'max: 25'))] };
  const { conflict } = await ok('POST', '/steps', mine);
  expect(conflict).toMatchObject({ kind: 'changed', entries: [{ seq: 2, title: 'Rulebook' }] });
  for (const route of ['/steps', '/steps', '/steps/lookup'])
    expect(await ok('POST', route, { ...mine, overruled: conflict.entries })).toMatchObject({
      entry: { seq: 3 },
      table: { seq: 3 },
    });
});

test('a lost answer is found again after its step has left the rulebook', async () => {
  const { ok, play } = await openTable({ steps: STEPS });
  const sent = { request: 'lost', steps: [{ do: 'vigour.dare', who: 'Mara' }] };
  await ok('POST', '/steps', sent);
  await play(storing(edited('  dare:', '  brave:')));
  expect((await ok('POST', '/steps/lookup', sent)).conflict).toMatchObject({
    kind: 'landed',
    entries: [{ seq: 2 }],
  });
});

test('players follow a change, and hear of no secret or stranded value', async () => {
  const { home, play, link, follow, share } = await openTable({ steps: [...STEPS, DARE] });
  await share(true);
  const { key } = await link('Ann', [1]);
  const stream = await follow(`${home}/api/player/live?lang=it`, key);
  await play(storing(edited('max: 30', 'max: 7', 'start: 0, secret', 'max: 0, start: 0, secret')));
  await expect.poll(() => stream.views.length).toBe(2);
  expect(stream.views[1].characters[0].sheets.vigour.status).toMatchObject({ health: 7 });
  expect(JSON.stringify(stream.views)).not.toMatch(/doom|house rules|→/i);
});

test('a link plays with the campaign’s rulebook in place of the one that it replaces', async () => {
  const { play } = await openTable({
    steps: [
      storing(
        `${edited('      - set: health -= points', '      - set: health -= points\n      - emit: mortalWound')}replaces: wounds\n`,
      ),
      { ...MARA, trauma: { will: 0 } },
      { do: 'settings', links: { traumaFromWounds: true } },
    ],
  });
  const { entry } = await play({ do: 'wound', who: 'Mara', points: 2 });
  expect(JSON.stringify(entry.sentences)).toMatch(/trauma/);
});

test('forecasts and the lab play the version that the campaign holds now', async () => {
  const { ok, play } = await openTable({ steps: STEPS });
  const worst = async () => {
    const [forecast, lab] = await Promise.all([
      ok('POST', '/odds/steps', { steps: [DARE] }),
      ok('POST', '/lab/question', { question: QUESTION }),
    ]);
    return [forecast, lab.found].map((each) => JSON.stringify(each));
  };
  const before = await worst();
  await play(storing(edited('1d6', '1d2')));
  for (const [index, each] of (await worst()).entries()) expect(each).not.toBe(before[index]);
  await play({ do: 'undo' });
  expect(await worst()).toEqual(before);
});

test('a served file is stored with the first step, and may then be edited or deleted', async () => {
  const file = join(scratchFolder(), 'vigour.yaml');
  writeFileSync(file, VIGOUR);
  const rules = await loadRules([file], builtIn);
  const { ok, play, restart } = await openTable({ steps: [], rules, rulebookFiles: [file] });
  rmSync(file);
  expect(await ok('POST', '/lab/question', { question: QUESTION })).toHaveProperty('found');
  expect(await ok('GET', '/rulebooks')).toEqual([]);
  await play(MARA);
  expect(healthIn(await play(storing(FRAIL)))).toBe(12);
  await restart();
  expect(await ok('GET', '/rulebooks')).toEqual([{ name: 'vigour', title: 'Vigour', text: FRAIL }]);
});
