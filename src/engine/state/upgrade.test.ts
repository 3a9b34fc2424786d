import { expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { builtIn, Campaign, defineRulebook, z } from '../../index.ts';
import { upgraded } from './upgrade.ts';

const dread = (parts) =>
  builtIn.with(
    defineRulebook({
      name: 'dread',
      sheet: z.object({}),
      status: { pace: (_, { settings }) => settings.tempo ?? settings.pace },
      actions: {
        loom: { who: 'everyone', needs: 'encounter', keep: (kept) => [...kept, 'an omen'], rule: [] },
      },
      ...parts,
    }),
  );
const first = dread({ settings: z.object({ pace: z.enum(['slow', 'fast']).default('slow') }), kept: [] });
const second = {
  version: 2,
  upgrade: (sheet) => sheet,
  settings: z.object({ tempo: z.enum(['calm', 'wild']).default('calm') }),
  upgradeSettings: ({ pace }) => ({ tempo: pace === 'fast' ? 'wild' : 'calm' }),
  kept: { omens: 0 },
  upgradeKept: (omens) => ({ omens: omens.length }),
};

function played() {
  const game = play({ Mara: { dread: {} } }, { dread: { pace: 'fast' } }, first);
  game.do('encounter-start');
  game.do('loom');
  return (rules) => new Campaign(rules, game.campaign.ledger);
}

test('a new version upgrades the settings and what is kept, once, and undo crosses that', () => {
  const under = played();
  const campaign = under(dread(second));
  campaign.submit({ do: 'phase-end' });
  expect(under(dread(second)).status().Mara.dread.pace).toBe('wild');
  expect(campaign.state.scene.encounter.kept.dread).toEqual({ omens: 1 });
  expect(() => under(first).state).toThrow('version 2');
  campaign.undo();
  expect(under(first).status().Mara.dread.pace).toBe('fast');
});

test('settings that were made under the new version are left alone', () => {
  const { campaign } = play({}, { dread: { tempo: 'wild' } }, dread(second));
  expect(campaign.state.scene.settings.dread).toEqual({ tempo: 'wild' });
});

test.each([
  ['a setting that has gone', { upgradeSettings: undefined }, /“pace”.*upgradeSettings/],
  ['a choice that has gone', { upgradeSettings: ({ pace }) => ({ tempo: pace }) }, /“fast”.*upgradeSettings/],
  ['what is kept in an old shape', { upgradeKept: undefined }, /upgradeKept/],
])('%s is refused, and never reaches the rules', (_, careless, refusal) => {
  expect(() => played()(dread({ ...second, ...careless })).state).toThrow(refusal);
});

test('settings that format 1 left behind the sheets are upgraded too', () => {
  const { state } = played()(first);
  const characters = state.characters.map((each) => ({
    ...each,
    stamps: { dread: { version: 2, dead: false } },
  }));
  const stored = { scene: { ...state.scene, encounter: null }, characters };
  expect(upgraded(stored, dread(second).rulebooks).scene.settings.dread).toEqual({ tempo: 'wild' });
});
