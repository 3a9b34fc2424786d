import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { applyImport, exportCampaign, readImport } from '../../src/exchange/index.ts';
import { newCampaign } from '../../src/index.ts';
import { add, names, open, scratchPath } from './scratch.ts';

/** A copy of the campaign that test/fixtures/format-1.yaml describes. */
function formatOne() {
  const path = scratchPath();
  mkdirSync(dirname(path));
  copyFileSync(new URL('../fixtures/format-1.scarbook', import.meta.url), path);
  return open(path);
}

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
