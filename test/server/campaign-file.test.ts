import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encodeRow } from '../../src/api/ledger/rows.ts';
import { withSqlite } from '../../src/api/store/sqlite.ts';
import { DISK } from '../../src/hosts/node/store/disk.ts';
import { listBackups } from '../../src/hosts/node/store/index.ts';
import { lock } from '../store/scratch.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openTable } from './table.ts';

const note = (notes) => ({ do: 'note', who: 'Mara', notes });

async function server(options?) {
  const table = await openTable(options);
  const headers = { authorization: `Bearer ${table.key}` };
  return {
    ...table,
    view: () => table.ok('GET', '/table'),
    save: async () =>
      Buffer.from(await (await fetch(`${table.home}${table.api}/file`, { headers })).arrayBuffer()),
    async open(body, choice?) {
      const query = new URLSearchParams({
        request: randomUUID(),
        name: 'abbey.scarbook',
        ...(choice && { choice }),
      });
      return (await fetch(`${table.home}/api/open?${query}`, { method: 'POST', headers, body })).json();
    },
    campaigns: () => readdirSync(table.folder).filter((name) => name.endsWith('.scarbook')),
  };
}

function edited(bytes, change) {
  const file = join(scratchFolder(), 'edited.scarbook');
  writeFileSync(file, bytes);
  withSqlite(DISK, file, change);
  return readFileSync(file);
}

test('a campaign goes to another table and comes back further on, and its players’ links stay at home', async () => {
  const [home, away] = [await server(), await server({ steps: [] })];
  const { key } = await home.link('screen', null);
  const file = await home.save();
  expect(file.includes(key.split('.')[1])).toBe(false);

  // Twice, as when the first answer is lost.
  expect([await away.open(file), await away.open(file), away.campaigns().length]).toMatchObject([
    { id: away.id, gained: 1 },
    { id: away.id, gained: 0 },
    1,
  ]);
  await away.play(note('played away'));
  const player = await home.follow(`${home.home}/api/player/live`, key);
  await away.play({ do: 'rename', who: 'Ivo', name: 'Ivan' });
  expect(await home.open(await away.save())).toEqual({ id: home.id, entries: 3, gained: 2 });
  expect((await home.view()).characters).toEqual((await away.view()).characters);
  await expect.poll(() => JSON.stringify(player.views.at(-1))).toContain('Ivan');
  expect(listBackups(home.file).map(({ kind }) => kind)).not.toContain('replaced');
});

test('a campaign that has gone further, or another way, is replaced only for the loss that the GM was told of', async () => {
  const [home, away] = [await server(), await server({ steps: [] })];
  await away.open(await home.save());
  await home.play(note('at home'));
  for (const notes of ['away', 'further away']) await away.play(note(notes));
  const file = await away.save();
  expect((await home.open(file)).replacing.lost).toBe(1);
  await home.play(note('meanwhile'));
  expect((await home.open(file, '1')).replacing.lost).toBe(2);
  expect((await home.view()).characters[0].notes).toBe('meanwhile');

  expect(await home.open(file, '2')).toEqual({ id: home.id, entries: 3, gained: 2 });
  expect((await home.view()).characters[0].notes).toBe('further away');
  expect(listBackups(home.file)[0]).toMatchObject({ kind: 'replaced', entries: 3 });
});

test('keeping both makes one second campaign, and a later file finds the copy that it follows', async () => {
  const home = await server();
  const old = await home.save();
  await home.play(note('later'));
  const { id } = await home.open(old, 'both');
  expect([await home.open(old, 'both'), await home.open(await home.save())]).toMatchObject([
    { id },
    { id: home.id },
  ]);
  expect(home.campaigns().sort()).toEqual(['campaign.scarbook', 'the-sunken-abbey.scarbook']);
});

test('a file waits for its campaign while that is locked, and makes no second one', async () => {
  const home = await server();
  const file = await home.save();
  const release = lock(home.file, 'EXCLUSIVE');
  expect((await home.open(file)).error.message).toContain('locked');
  release();
  expect(home.campaigns()).toHaveLength(1);
});

test.each([
  ['empty', () => Buffer.alloc(0), 'is not a campaign’s'],
  ['text', () => Buffer.from('name,luck\n'.repeat(50)), 'is not a campaign’s'],
  ['cut short', (bytes) => bytes.subarray(0, -4096), 'is damaged'],
  [
    'changed',
    (bytes) => Buffer.from(bytes.toString('latin1').replaceAll('Mara', 'Mora'), 'latin1'),
    'is damaged',
  ],
  [
    'newer',
    (bytes) => edited(bytes, (sqlite) => sqlite.exec('PRAGMA campaign.user_version = 9')),
    'was saved by a newer',
  ],
  [
    'another program’s',
    (bytes) => edited(bytes, (sqlite) => sqlite.exec('PRAGMA campaign.application_id = 1')),
    'is another program’s',
  ],
  [
    'given a view that never ends',
    (bytes) =>
      edited(bytes, (sqlite) =>
        sqlite.exec(`DROP TABLE entries;
          CREATE VIEW campaign.entries AS WITH RECURSIVE n (seq) AS (SELECT 1 UNION ALL SELECT seq + 1 FROM n) SELECT * FROM n`),
      ),
    'is damaged',
  ],
  [
    'given a state that is no campaign’s',
    (bytes) =>
      edited(bytes, (sqlite) =>
        sqlite.run('UPDATE head SET body = ?, checksum = ?', encodeRow({ seq: 1, state: {} })),
      ),
    'is damaged',
  ],
])('a file that is %s is refused by its own name, and nothing is stored', async (_, spoil, said) => {
  const [home, away] = [await server(), await server({ steps: [] })];
  expect((await away.open(spoil(await home.save()))).error.message).toContain(`abbey.scarbook ${said}`);
  expect(away.campaigns()).toEqual([]);
});

test('the count of steps that no file holds follows saving, undoing and restoring', async () => {
  const home = await server();
  const unsaved = async () => (await home.view()).unsaved;
  const { table } = await home.play(note('one'));
  const mark = { seq: table.seq, at: table.latest.at };
  expect(await unsaved()).toBe(2);
  await home.ok('PUT', '/saved', mark);
  expect(await unsaved()).toBe(0);
  await home.play({ do: 'undo' });
  expect(await unsaved()).toBe(1);

  await home.ok('POST', '/restore', { request: 'back', number: 1, lost: 2 });
  await home.play(note('another way'));
  await home.ok('PUT', '/saved', mark);
  expect(await unsaved()).toBe(1);
});
