import { expect, test } from 'vitest';
import { summed } from '../../src/exchange/campaign/json.ts';
import { applyImport, exportCampaign, newCampaign, readImport } from '../../src/index.ts';
import { play, refusalOf } from '../support/play.ts';

function exported() {
  const table = play({ Ada: { retirement: { luck: 9 } }, Bo: {} });
  const who = ['Ada', 'Bo'];
  table.do('condition', { who, name: 'sick', days: 3 });
  table.do('condition', { who, name: 'cursed', secret: true });
  table.do('counter', { who, name: 'Damage', value: 7, max: 30 });
  table.do('retire', { die: 'd8' });
  table.do('pass-hours', { hours: 5 });
  table.do('end-condition', { who, name: 'cursed' });
  return { ...table, text: exportCampaign(table.campaign, 'campaign').text };
}

function imported(text) {
  const campaign = newCampaign();
  applyImport(readImport(text, campaign), campaign);
  return campaign;
}

test('an exported campaign keeps its conditions, counters and hour, and their undo', () => {
  const { campaign, text } = exported();
  const copy = imported(text);
  expect(copy.state).toEqual(campaign.state);
  copy.undo();
  expect(copy.character('Bo').conditions).toContainEqual({ name: 'cursed', secret: true });
});

test('a counter past its maximum is refused', () => {
  const { head, entries, ...rest } = JSON.parse(exported().text.replace(/"max": ?30/g, '"max":3'));
  const forged = JSON.stringify({ ...rest, checksum: [head, ...entries].reduce(summed, 0), head, entries });
  expect(refusalOf(() => imported(forged)).message).toMatch(/counters|value/i);
});
