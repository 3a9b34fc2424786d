import { describe, expect, test } from 'vitest';
import { settingsOf } from '../../src/engine/state/settings.ts';
import {
  applyImport,
  builtIn,
  exportCampaign,
  newCampaign,
  readImport,
  table,
  whole,
} from '../../src/index.ts';
import sanity from '../fixtures/sanity.ts';
import { refusalOf } from '../support/play.ts';

const rules = builtIn.with(sanity);
const row = (from, to, result = 'hides') => ({ from, to, result, rounds: '1' });
const ours = settingsOf(sanity, { settings: {} }).bouts;
/** Our table, with these results typed in by place. */
const typedIn = (results) => ({
  ...ours,
  rows: ours.rows.map((each, index) => (results[index] ? row(each.from, each.to, results[index]) : each)),
});

function withTables(tables?) {
  const campaign = newCampaign(rules);
  if (tables) campaign.submit({ do: 'settings', sanity: tables });
  return campaign;
}
const stored = (campaign, name = 'bouts') => settingsOf(sanity, campaign.state.scene)[name];
const outline = ({ dice, rows }) => [dice, ...rows.map(({ from, to, result }) => `${from}..${to} ${result}`)];

test.each([
  [
    ['a', 'b', 'c'],
    ['1d3', '1..1 a', '2..2 b', '3..3 c'],
  ],
  [
    [{ weight: 3, result: 'a' }, 'b'],
    ['1d4', '1..3 a', '4..4 b'],
  ],
  [{ dice: '2 D2', rows: ['a', { to: '4', result: 'b' }] }, ['2d2', '2..2 a', '3..4 b']],
  [
    {
      dice: 'd%',
      rows: [
        { from: 51, to: 100, result: 'b' },
        { from: 1, to: 50, result: 'a' },
      ],
    },
    ['d%', '1..50 a', '51..100 b'],
  ],
  [
    {
      dice: 'd4',
      rows: [
        { from: -2, to: 2, result: 'a' },
        { to: 9, result: 'b' },
      ],
    },
    ['d4', '-2..2 a', '3..9 b'],
  ],
])('%j is stored with its dice and ranges', (scars, expected) => {
  expect(outline(stored(withTables({ scars }), 'scars'))).toEqual(expected);
});

test('totals that the dice cannot give need no row', () => {
  const bouts = { dice: '10*1d2+1d6', rows: [row(11, 16), row(21, 26)] };
  expect(stored(withTables({ bouts }))).toEqual(bouts);
});

test.each([
  ['d10', [row(1, 3), row(6, 10)], 'No row covers 4–5 on d10.', ['rows', 1]],
  ['d10', [row(2, 10)], 'No row covers 1 on d10.', ['rows', 0]],
  ['2d6', [row(2, 10)], 'No row covers 11–12 on 2d6.', ['rows', 0]],
  ['d10', [row(4, 10), row(1, 5)], 'Rows 1 and 2 both cover 4–5.', ['rows', 1]],
  ['d10', [row(1, 10), row(3, 3)], 'Rows 1 and 2 both cover 3.', ['rows', 1]],
  ['d10', [row(1, 3), row(10, 4)], 'Row 2 ends at 4, before it starts at 10.', ['rows', 1]],
  ['2d6', [row(1, 12)], 'Row 1 covers 1–12, but 2d6 gives 2 to 12.', ['rows', 0]],
  ['d10', [{ ...row(1, 10), weight: 2 }], 'Row 1 has a weight', ['rows', 0]],
  ['d6!', [row(1, 6)], 'dice that do not explode', ['dice']],
  ['7', [row(7, 7)], 'such as d100 or 2d6', ['dice']],
  ['100d1000kh50', [row(50, 50_000)], 'at most 1,000 totals', ['dice']],
  ['d10', [], 'at least one item', ['rows']],
  ['d10', [{ to: 10, result: 'hides' }], '“rounds” is missing', ['rows', 0, 'rounds']],
])('a table on %s with %j is refused', (dice, rows, cause, path) => {
  const refusal = refusalOf(() => withTables({ bouts: { dice, rows } }));
  expect(refusal.message).toContain(cause);
  expect(refusal.path).toEqual(['sanity', 'bouts', ...path]);
});

test('a table that takes a modifier has no gap even past its dice', () => {
  const rows = [
    { to: 4, result: 'a' },
    { from: 7, result: 'b' },
  ];
  expect(() => withTables({ scars: { dice: 'd4', rows } })).toThrow('No row covers 5–6');
});

test('a rulebook’s own table is held to the same', () => {
  expect(() => table({ dice: 'd6', rows: ['a', 'b'] })).toThrow('No row covers 3–6');
  expect(() => table({ columns: { weight: whole(1, 9) }, rows: ['a', 'b'] })).toThrow('another name');
});

describe('another GM’s table', () => {
  function adopt(mine, theirs, answers?) {
    const campaign = withTables(mine && { bouts: mine });
    const found = readImport(
      exportCampaign(withTables({ bouts: theirs }), 'settings').text,
      campaign,
      'en',
      answers,
    );
    applyImport(found, campaign);
    return { ...found, table: stored(campaign) };
  }

  test('with the same ranges is merged row by row, and no row of ours replaces one from a book', () => {
    expect(adopt(typedIn({ 0: 'weeps' }), typedIn({ 2: 'laughs' })).table).toEqual(
      typedIn({ 0: 'weeps', 2: 'laughs' }),
    );
  });

  test('asks about a row that both have typed in', () => {
    const [mine, theirs] = [typedIn({ 0: 'weeps' }), typedIn({ 0: 'sobs', 1: 'runs' })];
    const { questions } = adopt(mine, theirs);
    expect(JSON.stringify(questions)).toContain('1–3 sobs (Rounds 1)');
    expect(adopt(mine, theirs, { conflicts: { 'sanity.bouts.0': 'mine' } }).table).toEqual(
      typedIn({ 0: 'weeps', 1: 'runs' }),
    );
  });

  test('with other ranges goes as a whole', () => {
    const theirs = { dice: 'd6', rows: [row(1, 2, 'sobs'), row(3, 6, 'runs')] };
    expect(adopt(undefined, theirs).table).toEqual(theirs);
    const mine = typedIn({ 0: 'weeps' });
    expect(JSON.stringify(adopt(mine, theirs).questions)).toContain('d6: 1–2 sobs (Rounds 1) · 3–6 runs');
    expect(adopt(mine, theirs).table).toEqual(theirs);
    expect(adopt(mine, theirs, { conflicts: { 'sanity.bouts': 'mine' } }).table).toEqual(mine);
  });
});
