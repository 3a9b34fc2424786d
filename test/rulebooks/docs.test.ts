import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as contract from '../../src/engine/contract.ts';
import { MOMENTS, SHARED_WORDS } from '../../src/engine/rulebook/definition.ts';
import { builtIn } from '../../src/index.ts';
import { ROOT, scratchCli } from '../support/cli.ts';

const page = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const squeezed = (text) => text.replace(/\s+/g, ' ').trim();

test.each(['links.md', 'own-rulebooks.md'])('%s works when followed to the letter', async (name) => {
  const cli = scratchCli();
  let printed = '';
  for (const [, language, file, code] of page(name).matchAll(/^```(\w+) ?(\S*)\n(.*?)^```/gms)) {
    if (file) cli.write(file, code);
    else if (language === 'text') expect(squeezed(printed)).toContain(squeezed(code));
    else if (language === 'sh') {
      printed = '';
      for (const line of code.trim().split('\n')) printed += await cli.ok(line.replace(/^scarbook /, ''));
    }
  }
  expect(printed).not.toBe('');
});

test('the reference names every export, moment, shared word and link', () => {
  const text = page('own-rulebooks.md') + page('links.md');
  const names = [
    ...Object.keys(contract),
    ...MOMENTS,
    ...SHARED_WORDS,
    ...builtIn.links.map(({ name }) => name),
  ];
  expect(names.filter((name) => !new RegExp(`[\` ]${name}[\`(]`).test(text))).toEqual([]);
});
