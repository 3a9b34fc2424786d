import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nextTurn } from '../../src/engine/state/turn-order.ts';
import { applyImport, exportCampaign, readImport } from '../../src/exchange/index.ts';
import { newCampaign } from '../../src/index.ts';
import { add, fixture, formatOne, names } from './scratch.ts';

test('a file of format 1 opens with its sheets, its battle and its history', () => {
  const campaign = formatOne();
  expect(campaign.state.scene).toMatchObject({
    title: 'The Sunken Abbey',
    day: 2,
    encounter: { kind: 'battle' },
    settings: { wounds: { healing: 2 } },
  });
  expect(campaign.status()).toMatchObject({
    Mara: { trauma: { held: 4 }, wounds: { PHY: { marked: 16 }, MEN: { marked: 8 } } },
    Niccolò: { retirement: { status: 'retired', trauma: 4, die: 'd8' } },
    Wight: { dead: false },
  });
  expect(campaign.log({ who: 2 }).map(({ steps }) => steps[0].do)).toEqual([
    'add',
    'saved',
    'trauma-check',
    'retire',
  ]);
});

test('play goes on from it, and can be undone to its start', () => {
  const campaign = formatOne();
  campaign.redo();
  campaign.submit([{ do: 'encounter-end' }, add('Odo')]);
  expect(campaign.status()).toMatchObject({ Mara: { trauma: { held: 0 } }, Wight: { dead: true } });
  expect(campaign.character('Odo').id).toBe(4);
  while (campaign.nextTo('undo')) campaign.undo();
  expect(names(campaign)).toEqual([]);
});

test('its export imports back', () => {
  const [campaign, copy] = [formatOne(), newCampaign()];
  applyImport(readImport(exportCampaign(campaign, 'campaign').text, copy), copy);
  expect(copy.log()).toEqual(campaign.log());
});

describe.each([
  ['file', () => formatOne('format-1-battle')],
  [
    'JSON',
    () => {
      const campaign = newCampaign();
      applyImport(readImport(readFileSync(fixture('format-1-battle.json'), 'utf8'), campaign), campaign);
      return campaign;
    },
  ],
])('a battle in progress, from a format 1 %s', (_, opened) => {
  const next = (campaign) => nextTurn(campaign.state, campaign.rules);

  test('goes on from whose turn it was, across undo and redo', () => {
    const campaign = opened();
    expect(campaign.state.scene.encounter).toMatchObject({ acted: [1, 'Bandit'], left: [4] });
    expect(next(campaign).who).toBe('Ivo');
    campaign.redo();
    expect(next(campaign).who).toBe('Brenna');
    campaign.submit({ do: 'turn-order', initiatives: { Brenna: 9 } });
    campaign.submit(next(campaign));
    expect(next(campaign)).toEqual({ do: 'round-start' });

    const last = campaign.state;
    for (let back = 0; back < 4; back++) campaign.undo();
    expect(next(campaign).foe).toBe('Bandit');
    while (campaign.nextTo('undo')) campaign.undo();
    while (campaign.nextTo('redo')) campaign.redo();
    expect(campaign.state).toEqual(last);

    const copy = newCampaign();
    applyImport(readImport(exportCampaign(campaign, 'campaign').text, copy), copy);
    expect(copy.state).toEqual(last);
  });

  test('has its history told with labels, and its days as one stretch', () => {
    const campaign = opened();
    const told = (language) => campaign.log().flatMap((entry) => campaign.explain(entry, language));
    expect(told('en')).toEqual(
      expect.arrayContaining([
        'Retirement › Die for the Trauma check: d20 → d12',
        'Trauma › Terror sources: new values',
        'Mara: Wounds › PHY › Marked boxes corrected, 0 → 9 (miscounted)',
        'Mara: Retirement › Scars corrected, none → a limp (forgotten)',
      ]),
    );
    expect(told('it')).toContain('Mara: correzione di Ritiro › In disperazione, no → sì (a slip)');
    expect(told('en').flatMap((line) => line.match(/^Day \d/) ?? [])).toEqual(['Day 1', 'Day 6']);
  });
});
