import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newCampaign, readScript, runScript } from '../index.ts';

const folder = new URL('../../examples/scripts/', import.meta.url);

test.each(readdirSync(folder))('the example %s meets its expectations', (name) => {
  const script = readScript(readFileSync(new URL(name, folder), 'utf8'));
  const run = runScript(script, newCampaign());
  expect(run.mismatches).toEqual([]);
  expect(run.steps).toHaveLength(script.steps.length);
});
