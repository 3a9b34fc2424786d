import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withValueAt } from '../../src/engine/data.ts';
import { summed } from '../../src/exchange/campaign/json.ts';
import { applyImport, EXPORT_KINDS, exportCampaign, readImport } from '../../src/exchange/index.ts';
import { builtIn, Campaign, defineRulebook, newCampaign, Refusal, seededFaces, z } from '../../src/index.ts';
import { open, scratchPath } from '../store/scratch.ts';
import { anyCampaign, playInto } from '../support/campaigns.ts';

const exported = (campaign) => exportCampaign(campaign, 'campaign').text;
function imported(text, campaign = newCampaign()) {
  applyImport(readImport(text, campaign), campaign);
  return campaign;
}

function evening(campaign = newCampaign()) {
  const wounds = { PHY: 10, MEN: 10, SPI: 10, AST: 10 };
  [
    { do: 'add', name: 'Mara', retirement: { luck: 12 }, trauma: { will: 3 }, wounds },
    { do: 'settings', wounds: { healing: 2 } },
    { do: 'encounter-start', terror: [{ side: 'party', source: 'wight', value: 9 }] },
    { do: 'hit', who: 'Mara', trait: 'PHY', hp: 16 },
    { do: 'add', name: 'Odo' },
    { do: 'undo' },
    { do: 'undo' },
    { do: 'redo' },
  ].forEach((step, index) => {
    campaign.submit(step, { faces: seededFaces(1), request: `request ${index}` });
  });
  return campaign;
}

/** An export with one value changed, and a checksum that hides it. */
function forged(path, value) {
  const { head, entries, ...rest } = withValueAt(JSON.parse(SOUND), path, value);
  const checksum = [head ?? null, ...[entries ?? null].flat()].reduce(summed, 0);
  return JSON.stringify({ ...rest, checksum, head, entries });
}
const SOUND = exported(evening());

test('any campaign imports back identically', () => {
  fc.assert(
    fc.property(anyCampaign(), (played) => {
      const original = playInto(newCampaign(), played);
      const copy = imported(exported(original));
      expect([copy.ledger.head(), copy.log()]).toEqual([original.ledger.head(), original.log()]);
      expect(exported(copy)).toBe(exported(original));
    }),
    { seed: 5, numRuns: 60 },
  );
});

test('from file to file, it keeps its history, its undo, redo and ids, and no key', () => {
  const original = evening(open(scratchPath()));
  original.file.setAside('key', 'SESAME');
  const text = exported(original);
  expect(text).not.toContain('SESAME');

  const copy = imported(JSON.stringify(JSON.parse(text), null, 2), open(scratchPath()));
  expect([copy.log(), copy.log({ who: 2 })]).toEqual([original.log(), original.log({ who: 2 })]);
  for (const step of [{ do: 'redo' }, { do: 'undo' }, { do: 'undo' }, { do: 'add', name: 'Wren' }])
    expect(copy.submit(step).state).toEqual(original.submit(step).state);
  expect(copy.character('Wren').id).toBe(3);
});

test('a tool may sort its keys', () => {
  const keys = [...new Set(SOUND.match(/(?<=")[^"]+(?=":)/g))].sort();
  expect(imported(JSON.stringify(JSON.parse(SOUND), keys)).state).toEqual(evening().state);
});

test('a log of several pages is exported whole', () => {
  const campaign = evening();
  for (let step = 0; step < 2100; step++) campaign.submit({ do: 'note', who: 'Mara', notes: `${step}` });
  expect(imported(exported(campaign)).log()).toHaveLength(2108);
});

test('it never goes on top of a campaign, even one that began after the preview', () => {
  const campaign = newCampaign();
  const found = readImport(SOUND, campaign);
  campaign.submit({ do: 'add', name: 'Wren' });
  expect(() => applyImport(found, campaign)).toThrow('one that has begun');
  expect(() => readImport(SOUND, campaign)).toThrow('one that has begun');
  expect(campaign.log()).toHaveLength(1);
});

test('sheets of a rulebook that is not loaded are kept', () => {
  const rules = builtIn.with(
    defineRulebook({ name: 'dread', sheet: z.object({ blocks: z.int() }), status: {}, actions: {} }),
  );
  const original = newCampaign(rules);
  original.submit({ do: 'add', name: 'Mara', dread: { blocks: 54 } });
  const found = readImport(exported(original), newCampaign());
  expect(found.preview.notes).toEqual(['The dread sheets are kept, but that rulebook is not loaded.']);
  expect(new Campaign(rules, imported(exported(original)).ledger).state).toEqual(original.state);
});

const MARA = ['entries', 0, 'changes', 0, 'after'];
test.each([
  ['cut short', SOUND.slice(0, -50), 'broken or cut short'],
  ['reworded', SOUND.replace('A battle starts', 'A picnic starts'), 'checksum'],
  ['from a newer scarbook', forged(['version'], 3), 'newer scarbook'],
  ['without an entry', forged(['entries', 3], undefined), /entry 4.*“seq”/],
  ['without its last entry', forged(['entries', 7], undefined), 'head.seq'],
  ['with another state', forged(['head', 'state', 'scene', 'day'], 9), 'head.state'],
  ['with another redo', forged(['head', 'redo'], 7), 'head.redo'],
  ['that would reuse an id', forged(['head', 'lastId'], 1), 'head.lastId'],
  ['with an undo that loops', forged(['entries', 3, 'below'], 4), /entry 4.*“below”/],
  ['with a false past', forged(['entries', 3, 'changes', 0, 'before'], 5), /entry 4.*“changes”/],
  ['with a request twice', forged(['entries', 1, 'request'], 'request 0'), /entry 2.*“request”/],
  ['with an impossible sheet', forged([...MARA, 'sheets', 'retirement', 'luck'], 99), /entry 1.*at most 24/],
  ['with an impossible setting', SOUND.replaceAll('"healing":2', '"healing":"lots"'), /entry 2.*“healing”/],
  ['with a terminal command', forged([...MARA, 'notes'], '\u001b[2J'), 'control character'],
  ['nested without end', SOUND.replace('"hp":', `"x":${'['.repeat(1e5)}${']'.repeat(1e5)},"hp":`), 'nested'],
])('an export %s is refused whole', (_, text, refusal) => {
  const campaign = open(scratchPath());
  expect(() => imported(text, campaign)).toThrow(refusal);
  expect(existsSync(campaign.file.path)).toBe(false);
});

test('whichever value is forged, the result is a refusal or a campaign that can be read and undone to its start', () => {
  const pathsIn = (value, path = []) => [
    path,
    ...(typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))
      : []),
  ];
  const paths = pathsIn(JSON.parse(SOUND)).slice(1);
  const values = fc.constantFrom(
    undefined,
    null,
    0,
    1,
    2,
    -1,
    1.5,
    1e12,
    '',
    'x',
    '__proto__',
    true,
    [],
    {},
    [null],
  );
  let accepted = 0;
  fc.assert(
    fc.property(fc.constantFrom(...paths), values, (path, value) => {
      let campaign: Campaign;
      try {
        campaign = imported(forged(path, value));
      } catch (error) {
        if (error instanceof Refusal) return;
        throw error;
      }
      accepted++;
      for (const kind of EXPORT_KINDS) exportCampaign(campaign, kind, 'it');
      for (; campaign.nextTo('undo'); campaign.undo()) campaign.status();
      expect(campaign.state.characters).toEqual([]);
    }),
    { seed: 5, numRuns: 1500 },
  );
  expect(accepted).toBeGreaterThan(50);
});

test('a tool may give its times in another zone', () => {
  const [campaign, copy] = [newCampaign(), newCampaign()];
  const { at } = campaign.submit({ do: 'add', name: 'Mara' }).entry;
  const inRome = new Date(Date.parse(at) + 3_600_000).toISOString().replace('Z', '+01:00');
  imported(exportCampaign(campaign, 'campaign').text.replace(at, inRome), copy);
  expect(copy.log()).toEqual(campaign.log());
});
