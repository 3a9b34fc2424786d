import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { checkRulebook } from '../../src/check/index.ts';
import { withValueAt } from '../../src/engine/data.ts';
import { Rules } from '../../src/engine/rules.ts';
import { LANGUAGES } from '../../src/language/message.ts';
import { orRefusal } from '../../src/language/refusal.ts';
import { readRulebook } from '../../src/script/rulebook.ts';
import { randomCase } from './random.ts';

const files = Object.keys(
  import.meta.glob(['../../{templates,bench}/rulebooks/*.yaml', '../../src/rulebooks/*/*.yaml']),
);
const TEXTS = [
  ...files.map((file) => readFileSync(new URL(file, import.meta.url), 'utf8')),
  ...[1, 2, 3].map((seed) => stringify(randomCase(seed).definition)),
];
const RUNS = { seed: 13, numRuns: Number(process.env.SCARBOOK_CASES ?? 200) };
// biome-ignore format: a list of scraps
const SCRAPS = [
  '{', '}', '(', ')', '[', ']', "'", '"', ',', ':', '-', '=', '+=', '*', '&a ', '*a', '\n', ' ', '\t', '#', '0', '-1', '1e9', '99999999999999999999',
  'd', 'd0', '1d6!', 'null', 'true', 'not', 'self.dead', 'constructor', '__proto__', 'toString', 'if(', 'count', '{name}', '😀', '\\',
];

/** It is refused with its mistakes placed and worded, or it plays without a fault that is not the author's. */
function survives(text, tally) {
  const { rulebook, faults = [] } = orRefusal(() => readRulebook(text));
  for (const fault of faults) {
    expect(fault.place.line).toBeLessThanOrEqual(text.split('\n').length);
    for (const language of LANGUAGES) expect(fault.say(language)).not.toMatch(/undefined|\[object/);
  }
  tally[faults.length > 0 ? 'refused' : 'played']++;
  if (faults.length > 0) return;
  const { findings } = checkRulebook(rulebook.name, new Rules([rulebook]), { campaigns: 1 });
  const ours = findings.filter(({ kind, text }) => kind !== 'unreached' && !/dice|dead/.test(text.en));
  expect(ours.map(({ text }) => text.en)).toEqual([]);
}

function pathsIn(value, path = []) {
  const inner = typeof value === 'object' && value ? Object.entries(value) : [];
  return [path, ...inner.flatMap(([key, each]) => pathsIn(each, [...path, key]))];
}

test('a rulebook with slips of the keyboard', () => {
  const tally = { refused: 0, played: 0 };
  const slip = fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom('', ...SCRAPS));
  const slipped = (text, [at, cut, scrap]) =>
    text.slice(0, at % text.length) + scrap + text.slice((at % text.length) + cut);
  const slips = fc.array(slip, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...TEXTS), slips, (text, all) => survives(all.reduce(slipped, text), tally)),
    RUNS,
  );
  expect(Math.min(tally.refused, tally.played)).toBeGreaterThan(10);
});

test('a rulebook with any value, or one of its own, in any place', () => {
  const tally = { refused: 0, played: 0 };
  const stranger = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, ...SCRAPS));
  const property = fc.property(
    fc.constantFrom(...TEXTS),
    fc.nat(),
    fc.option(fc.nat(), { freq: 2 }),
    stranger,
    (text, to, from, other) => {
      const definition = parse(text);
      const paths = pathsIn(definition).slice(1);
      const value =
        from === null ? other : paths[from % paths.length].reduce((part, key) => part[key], definition);
      survives(stringify(withValueAt(definition, paths[to % paths.length], value)), tally);
    },
  );
  fc.assert(property, RUNS);
  expect(Math.min(tally.refused, tally.played)).toBeGreaterThan(10);
});
