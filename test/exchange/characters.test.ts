import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { applyImport, readImport } from '../../src/exchange/index.ts';
import { newCampaign, runScript, scriptOf } from '../../src/index.ts';
import { read, refusalOf } from './reading.ts';

const PARTY = readFileSync(new URL('../fixtures/import/party.csv', import.meta.url), 'utf8');

describe('an import', () => {
  test('is one entry with one undo, and reading it changes nothing', () => {
    const campaign = newCampaign();
    const found = readImport(PARTY, campaign);
    expect(campaign.log()).toEqual([]);
    applyImport(found, campaign);
    expect([campaign.log().length, campaign.state.characters.length]).toEqual([1, 4]);
    expect(campaign.undo().state.characters).toEqual([]);
  });

  test('gives characters as a script writes them, and reads that form too', () => {
    const [imported, scripted] = [newCampaign(), newCampaign()];
    const found = readImport(PARTY, imported);
    applyImport(found, imported);
    runScript(scriptOf(found.script), scripted);
    expect(scripted.state).toEqual(imported.state);
    expect(read(JSON.stringify(found.script))).toEqual(found.script.characters);
  });

  test('invents no value for three traits of four', () => {
    expect(refusalOf(PARTY.replace('12,13,14', '12,,14'))).toContain('5: Character 4 (Wren) has no SPI');
  });

  test.each([
    ['', 'nothing here to import'],
    ['Dear diary', 'nothing that scarbook can import'],
    ['{"recipes": []}', 'nothing that scarbook can import'],
    ['{\n"name": "Odo",\n}', '3: This starts as JSON'],
    ['// exported\n{}', 'This starts as JSON'],
    ['<div>'.repeat(900_000), '2000 tags inside one another'],
    ['steps:\n  - do: end-day', 'scarbook run'],
    [' '.repeat(5_000_001), 'limit of 5 MB'],
  ])('refuses what it cannot take (%#)', (text, refusal) => {
    expect(refusalOf(text)).toContain(refusal);
  });
});
