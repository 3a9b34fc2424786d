import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOMParser } from 'linkedom';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { builtIn } from '../../src/built-in.ts';
import { ask } from '../../src/odds/index.ts';
import { readScript } from '../../src/script/read.ts';
import { ROOT, scratchCli } from '../support/cli.ts';

const example = (name) => join(ROOT, 'examples/questions', `${name}.yaml`);
const MARA = 'characters: [{ name: Mara, wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } }]\n';
const flat = (text) => text.replace(/\s+/g, ' ');
const read = (cli, name) => readFileSync(join(cli.folder, name), 'utf8');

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
    expect(flat(cut)).toContain('Rounds begun while Mara has “Shock”');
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
  ['table wounds', 'no table “wounds”'],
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
