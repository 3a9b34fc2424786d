import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { refusalOf } from '../../test/support/play.ts';
import { newCampaign, readScript, runScript } from '../index.ts';

const examples = new URL('../../examples/', import.meta.url);
const scripts = [
  'evening.yaml',
  ...readdirSync(new URL('scripts', examples)).map((name) => `scripts/${name}`),
];
const IVO = 'characters:\n  - { name: Ivo, trauma: { will: 0 } }\nsteps:\n';
const GAIN = '  - { do: gain-trauma, who: Ivo, points: 3';
const run = (source, campaign = newCampaign()) => runScript(readScript(source), campaign);

test.each(scripts)('the example %s meets its expectations', (name) => {
  const script = readScript(readFileSync(new URL(name, examples), 'utf8'));
  const { mismatches, steps } = runScript(script, newCampaign());
  expect(mismatches).toEqual([]);
  expect(steps).toHaveLength(script.steps.length);
});

test('an unmet expectation is reported with its place, and nothing is kept', () => {
  const campaign = newCampaign();
  const { mismatches } = run(
    `${IVO}${GAIN},\n      expect: { ivo: { trauma: { points: 4, degree: 0 } } } }`,
    campaign,
  );
  expect(mismatches).toMatchObject([
    { step: 1, field: 'trauma.points', wanted: 4, found: 3, place: { line: 5 } },
  ]);
  expect(campaign.log()).toEqual([]);
});

test.each([
  [`${IVO}${GAIN} }\n  - do: gain-trauma\n    who: Ivo\n    points: -1`, 7, 'under 0'],
  [`${IVO}${GAIN}, expect: { Ivo: { trauma: { pionts: 3 } } } }`, 4, 'Did you mean “trauma.points”?'],
  [`${IVO}${GAIN}, expect: { Ivo: { wounds: { life: alive } } } }`, 4, 'no wounds sheet'],
  [`${IVO}${GAIN}, expect: { Iva: { dead: false } } }`, 4, 'Did you mean “Ivo”?'],
  [`${IVO}${GAIN}, points: 4 }`, 4, '“points” is given twice'],
  [`${IVO}  - { do: undo }`, 4, 'cannot reach before'],
  [`${IVO}  - undo`, 4, 'needs “do”'],
  [`${IVO}\t- { do: undo }`, 4, 'tab'],
  [`${IVO}  - { do: undo`, 4, 'not valid YAML'],
  [`${IVO}---\nsteps: []`, 4, 'second YAML document'],
  [`${IVO}stpes: []`, 4, 'Did you mean “steps”?'],
  [`${IVO}ask: []`, 4, 'scarbook odds'],
  ['characters:\n  - name: Ivo\n    trauma: { will: x }', 3, '“will” must be a number'],
  ['settings:\n  wounds: { rounding: sideways }', 2, 'Choose from: down, nearest, up'],
])('a broken script is refused with its line (%#)', (source, line, cause) => {
  const campaign = newCampaign();
  const refusal = refusalOf(() => run(source, campaign));
  expect([refusal.place?.line, refusal.message]).toEqual([line, expect.stringContaining(cause)]);
  expect(campaign.log()).toEqual([]);
});

const laughs = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`)}]`);
test.each([
  ['size', `# ${'x'.repeat(5_000_000)}`, '5 MB'],
  ['nested aliases', ['k0: &k0 [x]', ...laughs].join('\n'), '1000 anchors'],
  ['many aliases', `steps:\n${'- &a x\n- *a\n'.repeat(30_000)}`, '1000 anchors'],
  ['brackets', '['.repeat(1e6), '50 levels'],
  ['dashes', '- '.repeat(1e6), '50 levels'],
])('the limit on %s is stated', (_, source, limit) => {
  expect(() => readScript(source)).toThrow(limit);
});

test('anchors, merges, JSON and every kind of line ending read alike', () => {
  const plain = `${IVO}${GAIN} }\n${GAIN} }\n`;
  const sources = [
    plain.replaceAll('\n', '\r\n'),
    plain.replaceAll('\n', '\r'),
    `${IVO}  - &gain { do: gain-trauma, who: Ivo, points: 1 }\n  - { <<: *gain, points: 5 }`,
    JSON.stringify(readScript(plain), null, '\t'),
  ];
  for (const source of sources) expect(run(source).steps[1].state).toEqual(run(plain).steps[1].state);
});

test('a name keeps its leading zeros, and a number is still read through them', () => {
  const { state } = run('characters: [{ name: 007, trauma: { will: 02 } }]').setup[0];
  expect(state.characters[0]).toMatchObject({ name: '007', sheets: { trauma: { will: 2 } } });
});
