import { expect, test } from 'vitest';
import { send } from './client.mjs';
import { openTable } from './table.ts';

const names = ({ characters }) => characters.map(({ name }) => name);

test('a preview changes nothing, and its steps are one entry with one undo', async () => {
  const { ok, play } = await openTable();
  const preview = await ok('POST', '/import', 'name;luck\nOdo;9\nMara;12\n');
  expect(preview.lines).toHaveLength(2);
  expect((await ok('GET', '/table')).seq).toBe(1);
  expect(names((await play(...preview.steps)).table)).toEqual(['Mara', 'Ivo', 'Wight', 'Odo', 'Mara 2']);
  expect(names((await play({ do: 'undo' })).table)).toHaveLength(3);
});

test('a file that cannot be read says where and why', async () => {
  const { gm, ok } = await openTable();
  expect((await ok('POST', '/import', 'name,luck\nOdo,9\nSefa,lots\n')).refusal).toMatch(/^Line 3: .*Sefa/);
  expect((await gm('POST', '/import', 'Luck: 9 (0)')).json.error.message).toMatch(
    /^Line 1: .*belongs to nobody/,
  );
});

test('an exported campaign holds no key, and imports once as a new one', async () => {
  const { home, id, key, ok, play, link } = await openTable();
  const ada = await link('ada', [1]);
  // Past the limit on other bodies.
  for (let note = 0; note < 40; note++)
    await play({ do: 'note', who: 'Ivo', notes: `${note}`.padEnd(20_000, '.') });
  const { text } = await ok('GET', '/export/campaign');
  expect(text.length).toBeGreaterThan(2_000_000);
  for (const secret of [key, ada.key.split('.')[1]]) expect(text).not.toContain(secret);
  expect(await ok('POST', '/import', text)).toMatchObject({ steps: null, lines: ['Mara', 'Ivo', 'Wight'] });

  const bring = async () =>
    (await send(`${home}/api/import?request=a`, { key, method: 'POST', body: text })).json.id;
  const copy = await bring();
  expect(copy).not.toBe(id);
  expect(await bring()).toBe(copy);
  expect((await send(`${home}/api/campaigns/${copy}/export/campaign`, { key })).json.text).toBe(text);
});
