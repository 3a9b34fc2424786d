import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { guarded } from '../../src/engine/rulebook/guard.ts';
import {
  applyImport,
  builtIn,
  defineRulebook,
  exportCampaign,
  newCampaign,
  readImport,
  seededFaces,
  whole,
  z,
} from '../../src/index.ts';
import sanity from '../fixtures/sanity.ts';
import { ROOT, scratchCli } from '../support/cli.ts';
import { play, refusalOf, traits } from '../support/play.ts';

const rules = builtIn.with(sanity);
const table = () =>
  play({ Ada: { sanity: { power: 50, toughness: 0 } }, Bo: { sanity: { power: 50 } } }, undefined, rules);

test.each([
  ['2d6 + 1', [3, 5], '2d6+1 = 9 (rolled 3, 5)', '2d6+1 = 9 (dadi: 3, 5)'],
  ['4DF+4', [-1, 0, 1, 1], '4dF+4 = 5 (rolled −1, 0, +1, +1)', '4dF+4 = 5 (dadi: −1, 0, +1, +1)'],
  ['2d6!', [6, 6, 2, 4], '2d6! = 18 (rolled 6+6+2 [exploded], 4)', '2d6! = 18 (dadi: 6+6+2 [esploso], 4)'],
  ['3d6kh2', [5, 1, 3], '3d6kh2 = 8 (rolled 5, 1 [dropped], 3)', '3d6kh2 = 8 (dadi: 5, 1 [scartato], 3)'],
  ['2d4!kl', [4, 1, 2], '(rolled 4+1 [exploded, dropped], 2)', '(dadi: 4+1 [esploso, scartato], 2)'],
])('%s is explained die by die', (points, dice, english, italian) => {
  const { campaign } = table();
  const outcome = campaign.submit({ do: 'maul', who: 'Ada', points, dice });
  expect(campaign.explain(outcome)[0]).toContain(english);
  expect(campaign.explain(outcome, 'it')[0]).toContain(italian);
  expect(outcome.rolls.map(({ result }) => result)).toEqual(dice);
  expect(outcome.clauses[0].open).toBeUndefined();
});

test('dice not yet rolled are rolled for each character who needs them, and for nobody else', () => {
  const game = table();
  const told = game.do('behold', { who: ['Ada', 'Bo'], loss: '1d2' }, [30, 70, 2]);
  expect(told).toBe('Ada: rolls 30; loses 1\nBo: rolls 70; 1d2 = 2 (rolled 2); loses 2');
});

test('a row of a table is told in the reader’s language, as a stand-in while it is ours', () => {
  const { campaign } = table();
  const outcome = campaign.submit({ do: 'behold', who: 'Ada', loss: '1d4', dice: [0, 0] });
  expect(campaign.explain(outcome, 'it')).toEqual([
    'Ada: tira 100; perde 4; d10 = 10 (dadi: 10); si infuria [valore nostro]',
  ]);
});

test('a missing or impossible face names its die', () => {
  const game = table();
  expect(game.refusal('maul', { points: '1d6!' }, [6])).toMatch(/die 2 is missing \(d6 again for points/);
  expect(game.refusal('maul', { points: '2dF' }, [1])).toMatch(/die 2 is missing \(dF for points\)/);
  expect(game.refusal('maul', { points: '2dF' }, [1, 3])).toMatch(/A dF shows −1, 0 or 1, not 3/);
  expect(game.refusal('behold', { loss: 'd66' })).toMatch(/Write 1d66/);
  expect(game.refusal('scar', { modifier: 'max(1d4!, 2)' })).toMatch(/a plain number, not dice/);
});

test('a campaign with every kind of die is undone, exported and read back', () => {
  const { campaign } = table();
  const before = campaign.state;
  const faces = seededFaces(3);
  campaign.submit({ do: 'settings', sanity: { scars: ['a burn', { weight: 3, result: 'a bite' }] } });
  campaign.submit({ do: 'maul', who: 'Bo', points: '4dF+9', dice: [-1, 0, 1, -1, 4, 1] });
  campaign.submit({ do: 'maul', who: ['Ada', 'Bo'], points: 'max(4d6!kh3, d%)' }, { faces });
  campaign.submit({ do: 'scar', who: 'Bo' }, { faces });

  const copy = newCampaign(rules);
  applyImport(readImport(exportCampaign(campaign, 'campaign').text, copy), copy);
  expect(copy.log()).toEqual(campaign.log());
  for (const each of [campaign, copy]) {
    for (let undone = 0; undone < 4; undone++) each.undo();
    expect(each.state).toEqual(before);
  }
});

test.each([
  [(dice) => dice.amount(7, 'why'), 'An amount is text'],
  [(dice) => dice.amount('2x6', 'why'), 'Its dice cannot be thrown: “2x6” is not'],
  [(dice) => dice.amount('2d6'), 'needs a purpose'],
  [(dice) => dice.band(0, [1], 'why'), '1d0 cannot be thrown'],
  [(dice) => dice.band('d66', [1], 'why'), 'Write 1d66'],
  [(dice) => dice.band(6, 3, 'why'), 'a list of numbers'],
  [(dice) => dice.band(6, [2, Number.NaN], 'why'), 'a list of numbers'],
])('a GM’s rule that misuses the dice is told where and how', (misuse, cause) => {
  const book = defineRulebook({
    name: 'slip',
    sheet: z.object({ marks: whole(0, 9) }),
    status: { marks: ({ marks }) => marks },
    actions: { slip: { rule: (_, { dice }) => void misuse(dice) } },
  });
  const game = play(
    { Ada: { slip: { marks: 0 } } },
    undefined,
    builtIn.with(guarded(book, () => 'slip.ts:7')),
  );
  expect(game.refusal('slip')).toContain('actions.slip.rule (slip.ts:7)');
  expect(game.refusal('slip')).toContain(cause);
});

test('a rule cannot leave anything but an amount in a field for dice', () => {
  expect(
    refusalOf(() => table().do('add', { name: 'Cy', sanity: { power: 9, toughness: '1d' } })).path,
  ).toEqual(['sanity', 'toughness']);
  expect(sanity.sheet.safeParse({ power: 9, toughness: 'plenty' }).success).toBe(false);
});

test('the command line takes brackets, commas and the faces of a dF', async () => {
  const cli = scratchCli();
  const scores = Object.entries(traits()).flatMap(([trait, score]) => [`--${trait}`, String(score)]);
  await cli.ok(['add', 'Mara', ...scores]);
  expect(await cli.ok('hit Mara PHY 4dF+2 --dice -1,0,+1,-1')).toContain('4dF+2 = 1 (rolled −1, 0, +1, −1)');
  expect(await cli.ok(['hit', 'Mara', 'PHY', 'min(1d4!,', '1d6)', '--dice', '4,1,1'])).toContain(
    'min(1d4!,1d6) = 1 (rolled 4+1 [exploded], 1)',
  );
  expect(await cli.ok(['add', 'Rat', '--dcc-hp', 'max(1d4,2)', '--dice', '1'])).toContain('max(1d4,2) = 2');
});

test('the page on dice works when followed to the letter', async () => {
  const cli = scratchCli();
  const blocks = readFileSync(join(ROOT, 'docs/dice.md'), 'utf8').matchAll(/^```\w+ ?(\S*)\n(.*?)^```/gms);
  const [[, file, source], [, , commands], [, , expected]] = blocks;
  cli.write(file, source);
  let printed = '';
  for (const line of commands.trim().split('\n')) printed += await cli.ok(line.replace(/^scarbook /, ''));
  expect(printed.replace(/\s+/g, ' ')).toContain(expected.trim());
  await cli.ok(`check-rulebook ${file} --campaigns 10`);
});

test('the table is told why an exploding die is asked for again', () => {
  const { refusal } = play({ Ada: { dcc: { hp: 9 } } });
  expect(refusal('damage', { points: '2d6!' }, [6])).toContain('d6 again for the hit points: it exploded');
  expect(refusal('damage', { points: '2d6!' }, [6, 2])).toContain('(d6 for the hit points)');
});
