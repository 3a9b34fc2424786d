import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { scratchCli } from '../../../../test/support/cli.ts';

const flat = (text) => text.replace(/\s+/g, ' ');
const read = (cli, name) => readFileSync(join(cli.folder, name), 'utf8');

const TABLE = `die,published_uneventful_pct,published_uneventful_checks,published_dead_checks,published_desperate_checks,exact_uneventful_pct,exact_uneventful_checks,exact_dead_checks,exact_desperate_checks
d3,54.9,7.42,9.65,3.12,55.169372,7.425390,9.652288,3.121594
d4,42.33,6.96,7.95,2.56,42.457591,6.951719,7.959685,2.548434
d5,34.36,7.1,7.08,2.25,34.463571,7.119748,7.088225,2.262540
d6,28.8,7.55,6.52,2.09,28.850807,7.565079,6.532156,2.085776
d7,24.75,8.17,6.15,1.96,24.792616,8.168159,6.137167,1.964139
d8,22.0,8.86,5.84,1.87,21.834625,8.872302,5.836187,1.873540
d10,18.78,9.52,5.34,1.72,18.773478,9.527124,5.343369,1.716744
d12,16.98,10.3,4.98,1.6,16.927227,10.303552,4.986349,1.603382
d14,15.76,11.18,4.71,1.52,15.773237,11.153086,4.712539,1.517876
d16,15.04,12.07,4.49,1.45,15.008837,12.047937,4.493618,1.450925
d20,14.26,12.97,4.13,1.34,14.215202,12.927807,4.144141,1.343321
d24,13.76,13.84,3.9,1.28,13.726002,13.852892,3.912813,1.274462
d30,13.44,14.79,3.7,1.21,13.304576,14.786201,3.695995,1.211976`;

describe('table retirement', () => {
  const { data: wanted } = Papa.parse(TABLE, { header: true, dynamicTyping: true, skipEmptyLines: true });

  test('matches the exact figures, and comes close to the published ones that it shows', async () => {
    const cli = scratchCli();
    const { rows } = await cli.json('table retirement --csv table.csv');
    const shown = Papa.parse(read(cli, 'table.csv'), { header: true, dynamicTyping: true }).data;
    expect(rows.map(({ die }) => die)).toEqual(wanted.map(({ die }) => die));
    rows.forEach(({ uneventful, dead }, index) => {
      for (const [name, ours, slack, published] of [
        ['uneventful_pct', uneventful.chance * 100, 0.3, shown[index]['Uneventful, published'] * 100],
        ['uneventful_checks', uneventful.checks, 0.05, shown[index]['Checks to settle, published']],
        ['dead_checks', dead.checks, 0.05, shown[index]['Checks to death, published']],
        ['desperate_checks', dead.desperateChecks, 0.05, shown[index]['Desperate checks, published']],
      ]) {
        expect(Math.abs(ours - wanted[index][`exact_${name}`])).toBeLessThan(1e-6);
        expect(Math.abs(ours - wanted[index][`published_${name}`])).toBeLessThan(slack);
        expect(published).toBeCloseTo(wanted[index][`published_${name}`], 9);
      }
      expect(uneventful.chance + dead.chance).toBeCloseTo(1, 9);
    });
  });

  test('says what it assumed, and when that is not what the article needs', async () => {
    const cli = scratchCli();
    const [usual, other] = await Promise.all([
      cli.ok('table retirement'),
      cli.ok('table retirement --tie passes --population career'),
    ]);
    expect(usual).toMatch(/d3 +55\.17% +54\.90%/);
    expect(flat(usual)).toMatch(/ties with the complication score fail .* Take on Rules, 2017/);
    expect(usual).not.toContain('not the published');
    expect(flat(other)).toMatch(/not the published table’s assumptions.*ties to fail and Trauma t/);
    expect(other).not.toContain('55.17%');
  });
});

describe('odds retirement', () => {
  const LINE = 'odds retirement --luck 10 --trauma 10 --die d8';

  test('gives the three figures, and leads with recovery', async () => {
    const cli = scratchCli();
    const [odds, text] = await Promise.all([cli.json(`${LINE} --tie fails`), cli.ok(LINE)]);
    expect(Object.keys(odds)).toEqual(['recovers', 'uneventful', 'dead']);
    expect(odds.dead.chance).toBeCloseTo(0.9920085756, 9);
    expect(text.split('\n')[1]).toMatch(/^Recovers: 1\.9%/);
    expect(flat(text)).toMatch(/Never returns: uneventful .* Never returns: dead .* score passes\./);
    expect(readdirSync(cli.folder)).toEqual([]);
  });

  test('follows the campaign’s settings and names them, unless told not to', async () => {
    const cli = scratchCli();
    const line = 'odds retirement --luck 10 --trauma 3 --die d8';
    const settings = { retirement: { tie: 'fails', complicationFrom: 6 } };
    await cli.ok(`run - --campaign ${cli.campaign}`, { input: JSON.stringify({ settings }) });
    const [own, text, plain, both] = await Promise.all([
      cli.json(line),
      cli.ok(line),
      cli.ok(`${line} --no-campaign`),
      cli.run(`${line} --no-campaign --campaign ${cli.campaign}`),
    ]);
    expect([own.recovers.chance.toFixed(3), own.settings]).toEqual(['0.594', settings]);
    expect(flat(text)).toMatch(/59\.4%.*Settings that differ from the defaults: A tie .*: fails; .*: 6\./);
    expect(flat(plain)).toMatch(/48\.4%.*Every setting has its default/);
    expect([both.code, both.err]).toEqual([2, 'Give either --campaign or --no-campaign.\n']);
  });
});

test.each([
  ['odds retirement --luck 10 --die d8', '--trauma'],
  ['odds retirement --luck 25 --trauma 1 --die d8', '--luck'],
  ['odds retirement --luck 10 --trauma 1 --die d9', '--die: There is no d9'],
  ['odds retirement --luck 10 --trauma 1 --die d8 --simulate 9', '--simulate goes with'],
  ['table retirement --population all', '--population'],
  ['odds q.yaml --tie fails', '--tie goes with'],
])('%s is refused', async (line, cause) => {
  const { code, out, err } = await scratchCli().run(line);
  expect({ code, out }).toEqual({ code: 2, out: '' });
  expect(err).toContain(cause);
});

test('a copy of the rulebook has both reports under its own name', async () => {
  const cli = scratchCli();
  await cli.ok('new-rulebook early --from retirement');
  for (const line of ['odds NAME --luck 10 --trauma 3 --die d8 --tie fails', 'table NAME'])
    expect(await cli.json(`${line.replace('NAME', 'early')} --rulebook early`)).toEqual(
      await cli.json(line.replace('NAME', 'retirement')),
    );
  expect((await cli.run('table retirement --rulebook early')).err).toContain('your own “early” replaces');
});
