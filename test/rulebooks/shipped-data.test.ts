import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtIn } from '../../src/index.ts';
import { readRulebook } from '../../src/script/rulebook.ts';
import { ROOT, scratchCli } from '../support/cli.ts';

const text = (...path) => readFileSync(join(ROOT, ...path), 'utf8');

describe.each(['blades', 'fifth-edition'])('%s', (name) => {
  test('is data alone, which a GM could load as their own', () => {
    const files = readdirSync(join(ROOT, 'src/rulebooks', name), { recursive: true });
    expect(files.filter((file) => file.includes('.') && !file.endsWith('.test.ts'))).toEqual([
      'rulebook.yaml',
    ]);
    const { rulebook: own } = readRulebook(text('src/rulebooks', name, 'rulebook.yaml'));
    expect(builtIn.with(own).rulebook(name)).toBe(own);
  });

  test('has on its page the notice that it shows', () => {
    expect(text('docs/rulebooks', `${name}.md`)).toContain(`\n> ${builtIn.rulebook(name).credit}\n`);
  });

  test('passes check-rulebook, with every step and moment reached', async () => {
    const { reports } = await scratchCli().json(`check-rulebook ${name}`);
    expect(reports).toMatchObject([{ findings: [], untried: [] }]);
  });
});

test('no command loads the YAML parser to start', () => {
  const [common] = readdirSync(join(ROOT, 'dist/cli')).filter((file) => file.startsWith('common-'));
  expect(text('dist/cli', common)).toContain('Blades in the Dark');
  expect(text('dist/cli', common)).not.toContain('node_modules/yaml/');
});
