import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOMParser } from 'linkedom';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { builtIn } from '../../src/built-in.ts';
import { ask } from '../../src/odds/index.ts';
import { readScript } from '../../src/script/yaml.ts';
import { ROOT, scratchCli } from '../support/cli.ts';

const example = (name) => join(ROOT, 'examples/questions', `${name}.yaml`);
const MARA = 'characters: [{ name: Mara, wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } }]\n';
const flat = (text) => text.replace(/\s+/g, ' ');
const read = (cli, name) => readFileSync(join(cli.folder, name), 'utf8');

describe('table retirement', () => {
  const fixture = readFileSync(new URL('retirement-table.csv', import.meta.url), 'utf8');
  const { data: wanted } = Papa.parse(fixture, { header: true, dynamicTyping: true, skipEmptyLines: true });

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

describe('odds FILE', () => {
  test('prints the library’s answer as JSON, and in words with bars', async () => {
    const cli = scratchCli();
    const [json, text] = await Promise.all([
      cli.json(['odds', example('pace')]),
      cli.ok(['odds', example('pace')]),
    ]);
    expect(json).toEqual(ask(readScript(readFileSync(example('pace'), 'utf8')), builtIn));
    expect(text).toContain('Mean 19.83 · Median 19 · 90th percentile 27');
    expect(text).toMatch(/^ +21 +19\.4% +█{30}$/m);
    expect(text).toMatch(/^ +7 +<0\.1%/m);
    expect(text).not.toContain('stand-in');
    expect(readdirSync(cli.folder)).toEqual([]);
  });

  test('owns up to stand-ins until the GM replaces them', async () => {
    const cli = scratchCli();
    const question = `characters: [{ name: Ivo, trauma: { will: 0 } }]
steps: [{ do: gain-trauma, who: Ivo, points: 3d6 }]
ask: [{ who: Ivo, field: trauma.int }]\n`;
    const [wounds, ours, theirs] = await Promise.all([
      cli.ok(['odds', example('one-blow')]),
      cli.ok('odds -', { input: question }),
      cli.ok('odds -', {
        input: `${question}settings: { trauma: { degrees: [{}, {}, { int: -1 }, {}, {}] } }`,
      }),
    ]);
    expect(flat(wounds)).toMatch(/our stand-ins .* \(Wounds\)/);
    expect(flat(ours)).toMatch(/our stand-ins .* \(Trauma\)/);
    expect(theirs).not.toContain('stand-in');
  });

  test('tells of skipped steps, cut-off runs, counts and runs that never end', async () => {
    const cli = scratchCli();
    const blows = `${MARA}repeat:
  steps: [{ do: hit, who: Mara, trait: PHY, hp: 3d8 }, { do: treat, who: Mara }]
  until: [{ who: Mara, field: dead, is: true }]
  count: [{ who: Mara, field: wounds.shock, is: true }]
  rounds: 3
ask: [{ who: Mara, field: wounds.life }]`;
    const stuck = `characters: [{ name: Odo, retirement: { luck: 10 } }]
steps: [{ do: recover-body, who: Odo }]
repeat: { steps: [{ do: end-day }], until: [{ who: Odo, field: dead, is: true }] }
ask: [{ who: Odo, field: dead }]`;
    const [cut, endless] = await Promise.all([blows, stuck].map((input) => cli.ok('odds -', { input })));
    expect(cut).toMatch(/Cut off at the round limit +\d/);
    expect(flat(cut)).toContain('Rounds begun with Mara: Shock');
    expect(flat(cut)).toMatch(/Step 2 of the repeat \(Treat\) is skipped 0\.\d+ times .*: Mara is dead/);
    expect(endless).toMatch(/Never ends +50\.0%/);
  });

  test('sets variants side by side', async () => {
    const input = `${MARA}steps: [{ do: hit, who: Mara, trait: PHY, hp: 5 }]
ask: [{ who: Mara, field: wounds.MEN.marked }]
vary: [{ setting: wounds.rounding, values: [down, up] }]`;
    const cli = scratchCli();
    const [text, { variants }] = await Promise.all([
      cli.ok('odds -', { input }),
      cli.json('odds -', { input }),
    ]);
    expect(text).toMatch(/down +2\.00 .*\n +up +3\.00/);
    expect(variants.map(({ values, answers }) => [values[0], answers[0].mean])).toEqual([
      ['down', 2],
      ['up', 3],
    ]);
  });

  test('starts from a campaign and leaves it as it was', async () => {
    const cli = scratchCli();
    await cli.ok('add Ivo --will 2');
    await cli.ok('gain-trauma Ivo 9');
    const before = readFileSync(cli.campaign);
    const input =
      'steps: [{ do: gain-trauma, who: Ivo, points: 1d4 }]\nask: [{ who: Ivo, field: trauma.points }]';
    const { answers } = await cli.json(`odds - --campaign ${cli.campaign}`, { input });
    expect(answers[0].mean).toBe(11.5);
    expect(readFileSync(cli.campaign).equals(before)).toBe(true);
    expect((await cli.run('odds -', { input })).code).toBe(2);
  });

  test('stands alone without --campaign, and says which settings it used', async () => {
    const cli = scratchCli();
    await cli.ok('settings wounds.failedSurvival dying');
    const line = ['odds', example('one-blow')];
    const [alone, own, json] = await Promise.all([
      cli.ok(line),
      cli.ok([...line, '--campaign', cli.campaign]),
      cli.json([...line, '--campaign', cli.campaign]),
    ]);
    expect(flat(alone)).toMatch(/dead 20\.5%.*Every setting has its default/);
    expect(flat(own)).toMatch(/Settings that differ from the defaults: [^.]*: dying\./);
    expect(json).toMatchObject({ settings: { wounds: { failedSurvival: 'dying' } }, standIn: true });
  });

  test('labels a simulation, which a seed repeats', async () => {
    const cli = scratchCli();
    const sample = (seed) => cli.ok(['odds', example('one-blow'), '--simulate', '500', '--seed', seed]);
    const [first, again, other] = await Promise.all(['1', '1', '2'].map(sample));
    expect(first).toContain('Simulated, not exact: 500 runs');
    expect(first).toMatch(/alive +\d\d\.\d% \(\d\d\.\d–\d\d\.\d%\)/);
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  test('keeps users’ text as text in both files', async () => {
    const cli = scratchCli();
    const name = '=cmd|<script>&"x';
    const question = {
      title: '@SUM(1)</title>',
      characters: [{ name, retirement: { luck: 10 } }],
      repeat: {
        steps: [{ do: 'recover-body', who: name }],
        until: [{ who: name, field: 'dead', is: true }],
        rounds: 2,
      },
      ask: [{ who: name, field: 'dead' }],
    };
    await cli.ok('odds - --svg a.svg --csv a.csv', { input: JSON.stringify(question) });
    const svg = new DOMParser().parseFromString(read(cli, 'a.svg'), 'image/svg+xml');
    expect(svg.documentElement.getAttribute('xmlns')).toBe('http://www.w3.org/2000/svg');
    expect(svg.querySelectorAll('svg svg')).toHaveLength(3);
    expect(svg.querySelector('script')).toBeNull();
    expect(svg.documentElement.textContent).toContain(`${name}: Dead`);
    const cells = Papa.parse(read(cli, 'a.csv')).data.flat();
    expect(cells).toContain(`'${name}: Dead`);
    expect(cells).toContain('0.75');
    expect(cells.filter((cell) => /^[=+@]/.test(cell))).toEqual([]);
  });

  test('exits with 1 for an expectation that fails', async () => {
    const input = `${MARA}steps:
  - { do: hit, who: Mara, trait: PHY, hp: 1, expect: { Mara: { dead: true } } }
ask: [{ who: Mara, field: dead }]`;
    const { code, out, err } = await scratchCli().run('odds -', { input });
    expect({ code, out }).toEqual({ code: 1, out: '' });
    expect(err).toMatch(/^stdin:3:\d+: Mara’s dead is false/);
  });
});

test.each([
  ['odds retirement --luck 10 --die d8', '--trauma'],
  ['odds retirement --luck 25 --trauma 1 --die d8', '--luck'],
  ['odds retirement --luck 10 --trauma 1 --die d9', '--die: There is no d9'],
  ['odds retirement --luck 10 --trauma 1 --die d8 --simulate 9', '--simulate goes with'],
  ['table retirement --population all', '--population'],
  ['table wounds', 'no table “wounds”'],
  ['odds q.yaml --tie fails', '--tie goes with'],
  ['odds q.yaml --simulate 0', '--simulate'],
  ['odds q.yaml --campaign none.scarbook', 'no campaign at'],
  ['odds q.yaml --svg q.yaml', '--svg will not replace q.yaml'],
  ['odds q.yaml --csv no/where.csv', '--csv: the folder'],
  ['odds typo.yaml', 'typo.yaml:2:'],
])('%s is refused', async (line, cause) => {
  const cli = scratchCli();
  const question = `${MARA}ask: [{ who: Mara, field: dead }]`;
  cli.write('q.yaml', question);
  cli.write('typo.yaml', question.replace('dead', 'daed'));
  const { code, out, err } = await cli.run(line);
  expect({ code, out }).toEqual({ code: 2, out: '' });
  expect(err).toContain(cause);
  expect(read(cli, 'q.yaml')).toBe(question);
  expect(existsSync(join(cli.folder, 'none.scarbook'))).toBe(false);
});
