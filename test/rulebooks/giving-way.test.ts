import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtIn, defineLink, newCampaign } from '../../src/index.ts';
import { ROOT, scratchCli } from '../support/cli.ts';

const THEIRS = '--rulebook rulebook.ts';

/** A campaign that was played with a GM's own `dcc`, before there was one of ours. */
function withOwnDcc() {
  const cli = scratchCli();
  cpSync(join(ROOT, 'test/fixtures/own-dcc'), cli.folder, { recursive: true });
  const stored = async () => JSON.parse(await cli.ok('export')).head.state;
  const status = async (options = '') => (await cli.json(`status ${options}`)).characters;
  return { cli, stored, status };
}

describe('a GM’s rulebook called dcc', () => {
  test('keeps its name, its steps’ and its options’', async () => {
    const { cli, status } = withOwnDcc();
    await cli.ok(`add Ivo --hp 99 --level 2 --damage 1 --count 3 --answers 4 ${THEIRS}`);
    for (const step of ['damage', 'bleed', 'condition', 'counter', 'pass-hours', 'roll-initiative'])
      await cli.ok(`${step} Ivo 1 --count 1 --answers 2 --target 3 ${THEIRS}`);
    await cli.ok(`add Rat --hp 3 --core-count 2 ${THEIRS}`);

    const characters = await status(THEIRS);
    expect(Object.keys(characters)).toEqual(['Mara', 'Odo', 'Ivo', 'Rat', 'Rat 2']);
    expect(characters.Ivo.dcc).toEqual({ damage: 1 + 6 * 7, count: 3, answers: 4 });
    expect(characters.Mara.dcc.damage).toBe(4);
  });

  test('and ours never read each other’s sheets, settings or encounter, and neither loses any', async () => {
    const { cli, stored, status } = withOwnDcc();
    const before = await stored();
    expect((await cli.run('status')).err + (await cli.ok('status'))).toContain('dcc (GM)');
    expect((await status()).Odo.dead).toBe(true);
    expect((await status()).Mara.dcc).toBeUndefined();
    expect((await cli.json('settings')).settings.dcc?.staminaLoss ?? true).toBe(true);
    expect((await cli.run('damage Mara 1')).code).toBe(2);

    await cli.ok('add-sheet Mara --dcc-hp 9 --level 1');
    await cli.ok('settings dcc.staminaLoss false');
    await cli.ok('damage Mara 2');
    expect((await status(THEIRS)).Mara.dcc).toEqual({ damage: 4, count: 2, answers: 1 });
    await cli.ok(`damage Mara 1 ${THEIRS}`);
    expect((await stored()).scene).toMatchObject({
      settings: { dcc: { staminaLoss: 4 }, 'dcc (scarbook)': { staminaLoss: false } },
      encounter: { kept: { dcc: 1 } },
    });
    expect((await status()).Mara.dcc.hp).toBe(7);
    await cli.ok('damage Mara 1');
    expect((await status(THEIRS)).Mara.dcc.damage).toBe(5);

    await cli.ok('export -o all.json');
    for (const [copy, rules] of ['', THEIRS].entries()) {
      await cli.ok(`import all.json --campaign copy${copy}.scarbook ${rules}`);
      expect(await status(`--campaign copy${copy}.scarbook`)).toEqual(await status());
    }
    for (let step = 0; step < 5; step++) await cli.ok('undo');
    expect(await stored()).toEqual(before);
  });

  test('is given nothing from a generator’s file, and keeps its column', async () => {
    const { cli } = withOwnDcc();
    const imported = async (input) =>
      (await cli.json(`import - --dry-run ${THEIRS}`, { input })).characters[0];
    expect(await imported('0-level Occupation: Cook\nLuck: 9\nHP: 3')).toEqual({
      name: 'Cook',
      retirement: { luck: 9 },
    });
    expect((await imported('name,hp,count\nBo,7,2')).dcc).toEqual({ hp: 7, count: 2 });
  });
});

test('a copy of a rulebook that gives way is the GM’s own, and takes what the original would import', async () => {
  const cli = scratchCli();
  expect((await cli.run('new-rulebook dcc --from dcc')).code).toBe(2);
  await cli.ok('new-rulebook mine --from dcc');
  const input = '0-level Occupation: Cook\nLuck: 9\nHP: 3';
  await cli.ok('import - --rulebook mine', { input });
  await cli.ok('damage Cook 1 --rulebook mine');
  expect((await cli.json('status --rulebook mine')).characters.Cook.mine.hp).toBe(2);
  expect(JSON.parse(await cli.ok('export')).head.state.scene.builtIn).toBeUndefined();
});

test('a GM’s link keeps its name from one of ours that has no switch, and both play', () => {
  const [{ name }] = builtIn.links.filter(({ always }) => always);
  const on = { 'dcc.saved': () => ({ do: 'luck', change: -1 }) };
  const campaign = newCampaign(builtIn.with(defineLink({ name, title: 'Toll', because: 'a toll', on })));
  campaign.submit([
    { do: 'settings', links: { [name]: true } },
    { do: 'add', name: 'Bo', dcc: { hp: 3, level: 1 }, retirement: { luck: 9 } },
    { do: 'damage', who: 'Bo', points: 3 },
    { do: 'heal', who: 'Bo', points: 1 },
  ]);
  expect(campaign.status().Bo.retirement).toMatchObject({ luck: 8, trauma: 1 });
});

describe('two rulebooks that give way, each with hit points', () => {
  const source = (givesWay) => `import { defineRulebook, whole, z } from 'scarbook';
    export default defineRulebook({
      name: 'other-game', givesWay: ${givesWay},
      sheet: z.object({ hp: whole(1, 99), level: whole(1, 20).optional() }),
      status: { hp: ({ hp }) => hp }, actions: {},
      columns: { hp: { header: 'hp' } },
    });`;
  function withOther(givesWay = true) {
    const cli = scratchCli();
    cli.write('other.ts', source(givesWay));
    const run = (line, options?) => cli.run(`${line} --rulebook other.ts`, options);
    const sheetsOf = async (name) =>
      Object.keys((await cli.json('status --rulebook other.ts')).characters[name]).filter((key) =>
        ['dcc', 'other-game'].includes(key),
      );
    return { run, sheetsOf };
  }

  test.each(['dcc', 'other-game'])('--hp is that of %s once the campaign plays it alone', async (game) => {
    const { run, sheetsOf } = withOther();
    const refusal = { code: 2, err: expect.stringMatching(/--dcc-hp, .*--other-game-hp/) };
    expect(await run('add Ada --hp 5')).toMatchObject(refusal);
    await run(`add Ada --${game}-hp 5`);
    await run('add Bo --hp 5');
    expect(await sheetsOf('Bo')).toEqual([game]);
    await run('import -', { input: 'name,hp\nCy,4' });
    expect(await sheetsOf('Cy')).toEqual([game]);

    await run('add Dee --dcc-hp 5 --other-game-hp 5');
    expect(await run('add-sheet Ada --hp 5')).toMatchObject(refusal);
    expect((await run('import -', { input: 'name,hp\nEd,4' })).err).toContain('dcc hp');
    const { out: input } = await run('export party');
    const { out } = await run('import - --json --campaign new.scarbook', { input });
    expect(JSON.parse(out).characters.at(-1)).toEqual({
      name: 'Dee',
      dcc: { hp: 5 },
      'other-game': { hp: 5 },
    });
  });

  test('a GM’s rulebook has --hp and the column, whatever the campaign plays', async () => {
    const { run, sheetsOf } = withOther(false);
    await run('add Ada --dcc-hp 5 --dcc-level 2 --stamina 9');
    await run('add Bo --hp 5 --level 2');
    await run('import -', { input: 'name,luck,HP,Level\nCy,9,4,1' });
    expect([await sheetsOf('Ada'), await sheetsOf('Bo'), await sheetsOf('Cy')]).toEqual([
      ['dcc'],
      ['other-game'],
      ['other-game'],
    ]);
  });
});

test('a GM’s field keeps its option when a released rulebook gains one of that name', async () => {
  const cli = scratchCli();
  cli.write(
    'rulebook.ts',
    `import { defineRulebook, whole, z } from 'scarbook';
    export default defineRulebook({
      name: 'dread',
      sheet: z.object({ terrorModifier: whole(0, 9) }),
      status: { modifier: (sheet) => sheet.terrorModifier },
      actions: {},
    });`,
  );
  await cli.ok(`add Ivo --terror-modifier 3 --will 0 --trauma-terror-modifier 1 ${THEIRS}`);
  const { characters } = await cli.json(`status ${THEIRS}`);
  expect(characters.Ivo.dread).toEqual({ modifier: 3 });
  expect(await cli.ok(`status ${THEIRS}`)).toContain('Modifier to terror: +1');
});
