import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ask, builtIn, readScript } from '../../src/index.ts';
import { ROOT, scratchCli } from '../support/cli.ts';

const page = readFileSync(join(ROOT, 'docs/conditions.md'), 'utf8');
const block = (language) => RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(page)[1];

test('the commands on the page of conditions run, and status shows what they leave', async () => {
  const cli = scratchCli();
  let printed = '';
  for (const line of block('sh').trim().split('\n')) printed = await cli.ok(line.replace('scarbook ', ''));
  expect(printed).toContain('3 hours have passed today');
  expect(printed).toContain('  Conditions: cursed (3 days, secret)\n  Counters: Damage 5/30');
});

test('its question has the mean of 1d4 rolls of 1d6', () => {
  expect(ask(readScript(block('yaml')), builtIn).answers[0].mean).toBeCloseTo(2.5 * 3.5, 12);
});
