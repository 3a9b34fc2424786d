import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { builtIn } from '../../src/built-in.ts';
import { defineRulebook, z } from '../../src/index.ts';
import { send } from './client.mjs';
import { openTable, PARTY } from './table.ts';

const note = (notes, who = 'Mara') => ({ do: 'note', who, notes });
const hit = (hp) => ({ do: 'hit', who: 'Mara', trait: 'PHY', hp });
const order = (...names) => ({ do: 'turn-order', order: names });
const sources = (...points) => ({
  do: 'settings',
  trauma: { traumaSources: points.map((each, index) => ({ name: `source ${index}`, points: each })) },
});
const turn = (who) => ({ do: 'turn-start', who });
const torches = (fields, name = 'Torches') => ({ do: 'counter', who: 'Mara', name, ...fields });
const UNDO = { do: 'undo' };
const BATTLE = [...PARTY, { do: 'encounter-start' }];

/** A table, and the way to confirm a form that was opened on it as it stands. */
async function withForm(options) {
  const table = await openTable(options);
  const { seq, at } = (await table.ok('GET', '/table')).latest;
  const confirm = (step, more = {}) =>
    table.ok('POST', '/steps', { request: randomUUID(), steps: [step], since: { seq, at }, ...more });
  return { ...table, confirm };
}

describe('a form that was opened before another device saved', () => {
  test.each([
    ['notes over notes', note('theirs'), note('mine')],
    ['a table over the same table', sources(1, 2), sources(3)],
    ['the default over a setting', sources(1), { do: 'settings', reset: ['trauma.traumaSources'] }],
    ['an order over an order', order('Ivo', 'Mara'), order('Mara', 'Wight', 'Ivo')],
    [
      'a correction over a hit',
      hit(3),
      { do: 'correct', who: 'Mara', field: 'wounds.PHY.marked', value: 1, reason: 'r' },
    ],
    ['a removal over notes', note('theirs'), { do: 'remove', who: 'Mara' }],
    ['a count over a count', torches({ value: 3 }), torches({ value: 5 })],
    ['the same hit', hit(3), hit(3)],
    ['the same turn', turn('Mara'), turn('Mara')],
    ['a turn that has passed', turn('Ivo'), turn('Mara')],
    ['an undo of what it has not seen', note('theirs'), UNDO],
  ])('is held back, until the GM overrules: %s', async (_, theirs, mine) => {
    const { play, confirm } = await withForm({ steps: BATTLE });
    await play(note('unrelated', 'Ivo'));
    const { entry } = await play(theirs);
    const held = await confirm(mine);
    expect(held).toMatchObject({
      entry: null,
      conflict: { kind: 'changed', entries: [entry] },
      table: { seq: entry.seq },
    });
    expect((await confirm(mine, { overruled: [entry] })).entry.seq).toBe(entry.seq + 1);
  });

  test.each([
    ['someone else’s notes', [note('theirs', 'Ivo')], note('mine')],
    ['a hit on the same character', [hit(3)], note('mine')],
    ['a hit that adds to another', [hit(3)], hit(2)],
    ['another setting', [{ do: 'settings', trauma: { unsafeAfterBattle: false } }], sources(3)],
    ['a turn, while the order is edited', [turn('Mara')], order('Mara', 'Wight', 'Ivo')],
    ['a change that was undone', [note('theirs'), UNDO], note('mine')],
    ['a new name', [{ do: 'rename', who: 'Mara', name: 'Marabel' }], note('mine', 'Marabel')],
  ])('is not held back by %s', async (_, theirs, mine) => {
    const { play, confirm } = await withForm({ steps: BATTLE });
    for (const step of theirs) await play(step);
    expect((await confirm(mine)).entry).toMatchObject({ steps: [mine.do] });
  });

  test('is shown the rows that it would replace', async () => {
    const { play, confirm } = await withForm({ steps: [...PARTY, sources(1, 2, 3)] });
    await play(sources(1, '1d8'));
    expect((await confirm(sources(4, 2, 3))).conflict.saved).toEqual([
      'source 1 (Trauma points 1d8)',
      'Taken out: source 2 (Trauma points 3)',
    ]);
  });

  test('is held back again by what was saved after the conflict that the GM saw', async () => {
    const { play, confirm } = await withForm();
    const seen = await play(note('first'));
    const unseen = await play(note('second'));
    expect((await confirm(note('mine'), { overruled: [seen.entry] })).conflict.entries).toEqual([
      unseen.entry,
    ]);
  });

  test.each([2, 9])('is held back when the log, rewound, has no such entry %i', async (seq) => {
    const { play, confirm } = await withForm();
    await play(note('after the restore'));
    const since = { seq, at: '2001-01-01T00:00:00.000Z' };
    expect(await confirm(note('mine'), { since })).toMatchObject({
      entry: null,
      conflict: { kind: 'unknown' },
    });
  });
});

test('a request that was taken before its form was edited says so, and takes nothing more', async () => {
  const { confirm } = await withForm();
  const { entry } = await confirm(hit('3'), { request: 'once' });
  expect((await confirm(hit('3'), { request: 'once' })).entry).toEqual(entry);
  expect(await confirm(hit('4'), { request: 'once' })).toMatchObject({
    conflict: { kind: 'landed', entries: [entry] },
    table: { seq: entry.seq },
  });
});

describe('a refusal is in the form’s own words', () => {
  const runes = defineRulebook({
    name: 'runes',
    sheet: z.object({}),
    settings: z.object({
      runeWord: z
        .string()
        .regex(/^[a-z]+$/)
        .default('ur'),
    }),
    status: {},
    actions: { carve: { rule() {} } },
  });
  const column = { name: 'Hurt', boxes: 4 };
  const sheet = {
    columns: [column, { ...column, shock: 11 }],
    modifiers: [1, 2, 3],
    critical: 2,
    deathBoxes: 2,
  };

  test.each([
    [sources(1, 'lots'), 'en', /^Trauma sources › 2 › Trauma points: .*lots/],
    [
      { do: 'settings', wounds: { sheets: [{ name: 'Frail', sheet }] } },
      'en',
      /^Wound sheets › 1 › .* › 2: “Shock” must be at most 10/,
    ],
    [{ do: 'settings', wounds: { selfHealing: 99 } }, 'it', /^“[^”]* [^”]*” deve essere al massimo 20/],
    [{ do: 'add', name: 'Odo', wounds: { PHY: 1, MEN: 0, SPI: 1, AST: 1 } }, 'en', /^MEN: “Score”/],
    [{ do: 'turn-end' }, 'en', /^“End[^”]*” needs a battle/],
    [{ do: 'settings', runes: { runeWord: '7' } }, 'en', /^“Rune word”[^/^[\]]*$/],
  ])('%j', async (step, language, words) => {
    const { home, api, key } = await openTable({ rules: builtIn.with(runes) });
    const body = { request: 'r', steps: [step] };
    const { json } = await send(`${home}${api}/steps?lang=${language}`, { key, method: 'POST', body });
    expect(json.error.message).toMatch(words);
  });
});

test('a row that was taken out of a book’s default table is not put back unseen', async () => {
  const { ok, play, confirm } = await withForm();
  const rows = (await ok('GET', '/table')).settings.trauma.traumaSources;
  const table = (traumaSources) => ({ do: 'settings', trauma: { traumaSources } });
  await play(table(rows.slice(0, -1)));
  const { conflict } = await confirm(table([...rows, { name: 'a ghost', points: 2 }]));
  expect(conflict).toMatchObject({ kind: 'changed', saved: [expect.stringContaining('Taken out')] });
});

test('conditions and counters that two devices add or change all hold', async () => {
  const { play, confirm } = await withForm({ steps: [...PARTY, torches({ value: 3 })] });
  const condition = (name) => ({ do: 'condition', who: 'Mara', name });
  await play(condition('webbed'), torches({ value: 9 }, 'Arrows'), torches({ change: 2 }));
  await confirm(condition('blind'));
  const { conflict, table } = await confirm(torches({ change: -1 }));
  expect(conflict).toBeUndefined();
  expect(table.characters[0]).toMatchObject({
    conditions: [{ name: 'blind' }, { name: 'webbed' }],
    counters: [{ value: 9 }, { value: 4 }],
  });
});
