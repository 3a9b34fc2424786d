import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtIn, listBackups, loadRules, newCampaign } from '../../src/index.ts';
import { scratchCli } from '../support/cli.ts';
import { edited, FRAIL, VIGOUR } from './rulebooks.ts';

const QUESTION = `characters: [{ name: Ivo, vigour: { maximum: 3 } }]
steps: [{ do: dare, who: Ivo }]
ask: [{ who: Ivo, field: dead }]`;

function withFiles() {
  const cli = scratchCli();
  for (const [name, text] of Object.entries({ vigour: VIGOUR, frail: FRAIL, question: QUESTION }))
    cli.write(`${name}.yaml`, text);
  return cli;
}

test('an imported rulebook has its commands, options, help and odds, with no flag', async () => {
  const cli = withFiles();
  expect(await cli.ok('import vigour.yaml')).toContain('The rulebook “Vigour” is added');
  await cli.ok('add Mara --maximum 20');
  expect(await cli.ok('wound Mara 3 --lang it')).toBe('Mara: scende a 17\n');
  await cli.ok('settings vigour.recovery 2');
  await cli.ok('end-day');
  expect(await cli.ok('status Mara')).toMatch(/Health.*19\/20/);
  expect(await cli.ok('log --lang it')).toContain('scende a 17');
  expect(await cli.ok('--help')).toMatch(/Vigour:\n +wound/);
  for (const line of ['odds question.yaml', `odds question.yaml --campaign ${cli.campaign}`])
    expect(await cli.ok(line)).toContain('66.');
  expect((await cli.run('remove-rulebook vigour')).err).toContain('its sheet: Mara');

  await cli.ok('export -o all.json');
  await cli.ok('import all.json --campaign other.scarbook');
  expect(await cli.ok('wound Mara 1 --campaign other.scarbook')).toContain('down to 18');
});

test('a change that strands values is shown, and saved only with --yes', async () => {
  const cli = withFiles();
  await cli.ok('add Mara --maximum 20 --rulebook vigour.yaml');
  expect(await cli.ok('import frail.yaml --dry-run')).toContain('Mara: Maximum 20 → 12; Health 20 → 12');
  const { code, out, err } = await cli.run('import frail.yaml');
  expect([code, out, err]).toEqual([2, expect.stringContaining('20 → 12'), expect.stringContaining('--yes')]);
  expect(await cli.ok('status Mara')).toContain('20/20');
  await cli.ok('import frail.yaml --yes');
  expect(await cli.ok('status Mara')).toContain('12/12');
  expect(await cli.ok('import frail.yaml')).toContain('already, just as it is');
  await cli.ok('undo');
  expect(await cli.ok('status Mara')).toContain('20/20');
});

test('a restore brings back the rules of its backup', async () => {
  const cli = withFiles();
  await cli.ok('add Mara --maximum 20 --rulebook vigour.yaml');
  await cli.ok('between-sessions');
  await cli.ok('import frail.yaml --yes');
  const { number } = listBackups(cli.campaign).find(({ entries }) => entries === 2);
  await cli.ok(`restore ${number}`);
  await cli.ok('add Ivo --maximum 25');
  expect(await cli.ok('status Mara')).toContain('20/20');
});

describe('--rulebook FILE.yaml', () => {
  test('is stored with the first step that is saved, in its entry', async () => {
    const cli = withFiles();
    await cli.ok('status --rulebook vigour.yaml');
    await cli.ok('odds question.yaml --rulebook vigour.yaml');
    expect((await cli.run('add Mara --maximum 99 --rulebook vigour.yaml')).code).toBe(2);
    expect(existsSync(cli.campaign)).toBe(false);

    expect(await cli.ok('add Mara --maximum 20 --rulebook vigour.yaml')).toMatch(/is added.*\nMara: joins/);
    expect(await cli.ok('wound Mara 1 --rulebook vigour.yaml')).toBe('Mara: is down to 19\n');
    await cli.ok('wound Mara 1');
    for (let left = 3; left > 0; left--) await cli.ok('undo');
    expect(await cli.ok('--help')).not.toContain('Vigour');
  });

  test('never stands in for a different version, or reads the sheets of code', async () => {
    const cli = withFiles();
    await cli.ok('add Mara --maximum 20 --rulebook vigour.yaml');
    for (const line of ['wound Mara 1', 'serve --port 0 --no-open'])
      expect(await cli.run(`${line} --rulebook frail.yaml`)).toMatchObject({
        code: 2,
        err: expect.stringMatching(/different version.*scarbook import/),
      });

    await cli.ok('new-rulebook code/vigour --code');
    await cli.ok('add Ada --grit 3 --rulebook code/vigour --campaign old.scarbook');
    const { err } = await cli.run('end-day --rulebook vigour.yaml --campaign old.scarbook');
    expect(err).toMatch(/another rulebook called “vigour”.*scarbook import/);
    expect(await cli.ok('wound Mara 1 --rulebook code/vigour')).toContain('down to 19');
  });

  test('may be a folder, and be saved as Windows saves text', async () => {
    const cli = scratchCli();
    cli.write('mine/rulebook.yml', Buffer.from(`\ufeff${VIGOUR.replaceAll('\n', '\r\n')}`, 'utf16le'));
    const campaign = newCampaign(await loadRules([join(cli.folder, 'mine')], builtIn));
    campaign.submit({ do: 'add', name: 'Mara', vigour: { maximum: 3 } });
    expect(campaign.state.scene.sources.vigour.text).toBe(VIGOUR);
  });
});

test('every mistake is printed at its line and column', async () => {
  const cli = scratchCli();
  cli.write('bad.yaml', edited('health = 0', 'helth = 0', 'doom += 1', 'doom += lss'));
  cli.write('taken.yaml', edited('name: vigour', 'name: wounds'));
  for (const line of ['check-rulebook', 'import', 'status --rulebook']) {
    const [bad, taken] = await Promise.all(['bad', 'taken'].map((name) => cli.run(`${line} ${name}.yaml`)));
    expect(bad.err).toMatch(/^bad.yaml:13:9: .*“health”.*\nbad.yaml:26:22: .*“loss”.*\n$/);
    expect(taken.err).toMatch(/^taken.yaml:2:1: .*“wounds” already/);
    expect([bad.code, taken.code]).toEqual([2, 2]);
  }
});

describe('new-rulebook', () => {
  test('writes YAML, and the commands that it prints work', async () => {
    const cli = scratchCli();
    const printed = await cli.ok('new-rulebook war-wounds');
    const commands = [...printed.matchAll(/^ {2}scarbook (.*)/gm)].map(([, line]) => line);
    const [run, odds, check, imported] = await Promise.all(commands.map((line) => cli.ok(line)));
    expect(run).toMatch(/^Mara: joins the campaign \(war wounds\)/);
    expect(odds).toContain('How many days');
    expect(check).toMatch(/^war-wounds: no fault found/);
    expect(imported).toContain('“War wounds” is added');
    expect(await cli.ok('import war-wounds')).toContain('already');
  });

  const shipped = builtIn.rulebooks
    .map(({ name }) => name)
    .filter((name) => existsSync(`src/rulebooks/${name}/rulebook.yaml`));
  test.each(shipped)('copies %s under the new name, with its credit', async (original) => {
    const cli = scratchCli();
    await cli.ok(`new-rulebook mine --from ${original}`);
    const rules = await loadRules([join(cli.folder, 'mine')], builtIn);
    const [copy, book] = ['mine', original].map((name) => rules.rulebook(name));
    expect([copy.credit, Object.keys(copy.actions)]).toEqual([book.credit, Object.keys(book.actions)]);
    expect(readFileSync(join(cli.folder, 'mine/rulebook.yaml'), 'utf8')).not.toMatch(
      RegExp(`[ -]${original}[.:-]`),
    );
    expect((await cli.run(`new-rulebook other --code --from ${original}`)).err).toContain('no code to copy');
  });
});
