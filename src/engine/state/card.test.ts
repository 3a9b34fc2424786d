import { expect, test } from 'vitest';
import { characterViews, sheetViewer } from '../../api/views/sheets.ts';
import { boxes, defineRulebook, list, newCampaign, Rules, secret, value, whole, z } from '../../index.ts';
import { sheetsOf } from './status.ts';

function rulebookWith(card) {
  return defineRulebook({
    name: 'grit',
    sheet: z.object({ grit: whole(0, 4), doom: whole(0, 4), edge: whole(0, 4), scars: z.array(z.string()) }),
    status: {
      edge: value('edge'),
      scars: list('scars'),
      grit: boxes('grit', 4),
      doom: secret(value('doom')),
    },
    actions: {},
    screens: { card },
  });
}

/** The names on each line of the card, as the GM and as a player see it. */
function lines(card, sheet = {}) {
  const rules = new Rules([rulebookWith(card)]);
  const campaign = newCampaign(rules);
  campaign.submit({ do: 'add', name: 'Mara', grit: { grit: 0, doom: 0, edge: 0, scars: [], ...sheet } });
  const { state } = campaign;
  const sheets = sheetsOf(state.characters[0], state.scene, rules.rulebooks);
  const names = ({ grit: { gauges } }) =>
    gauges
      .map(({ name, line }, at) => (at === 0 ? '' : line === gauges[at - 1].line ? ' ' : ' / ') + name)
      .join('');
  return {
    gm: names(characterViews(state, rules, 'en')[0].sheets),
    player: names(sheetViewer(rules, 'en', ({ open }) => !!open)(sheets)),
  };
}

test('with no layout, boxes have a line to themselves and values share one', () => {
  expect(lines(undefined)).toEqual({ gm: 'edge scars / grit / doom', player: 'edge scars / grit' });
});

test('readings that the layout does not name come after it', () => {
  expect(lines([['grit', 'doom']]).gm).toBe('grit doom / edge scars');
});

test('a reading may be drawn only when it matters', () => {
  const card = [
    { show: 'scars', hideEmpty: true },
    { show: 'edge', when: { grit: 2, dead: false } },
  ];
  expect(lines(card).player).toBe('grit');
  expect(lines(card, { grit: 2, scars: ['a limp'] }).player).toBe('scars / edge / grit');
});

test('a secret does not show through what it would reveal on the card', () => {
  const card = [{ show: 'edge', when: { doom: 3 } }];
  expect(lines(card, { doom: 3 }).gm).toContain('edge');
  expect(lines(card, { doom: 3 }).player).toBe(lines(card).player);
});

test.each([
  [['girt'], /Did you mean “grit”/],
  [[{ show: 'scars', as: 'clock' }], /Choose from: slots/],
  [[[{ show: 'grit', tone: 'harn' }]], /Did you mean “harm”/],
])('the layout %j is refused', (card, reason) => {
  expect(() => rulebookWith(card)).toThrow(reason);
});
