import { describe, expect, test } from 'vitest';
import { builtIn } from '../../src/built-in.ts';
import { Campaign } from '../../src/campaign/campaign.ts';
import { CHARACTER } from '../../src/exchange/campaign/shape.ts';
import { exportCampaign } from '../../src/exchange/index.ts';
import { deadliness } from '../../src/lab/deadly/deadly.ts';
import { Wording } from '../../src/lab/wording.ts';
import { send } from '../server/client.mjs';
import { openTable } from '../server/table.ts';

const add = (name, more = {}) => ({ do: 'add', name, dcc: { hp: 1, level: 0 }, ...more });
const attack = (who, more = {}) => ({
  do: 'usual-attack',
  who,
  action: 'damage',
  fields: { points: 5 },
  ...more,
});
const START = { do: 'encounter-start' };
/** Every blow lands and fells, so whoever moves first wins. */
const DUEL = [add('Ada'), add('Rat', { npc: true }), START, attack(['Ada', 'Rat'])];

function played(...steps) {
  const campaign = new Campaign(builtIn);
  for (const step of steps) campaign.submit(step);
  return campaign;
}
const asked = (...steps) => deadliness(played(...steps).state, new Wording(builtIn, 'en'), () => {});

describe('the odds of the live battle', () => {
  test('follow the turn order, and whose turn it is', () => {
    expect(asked(...DUEL).verdict).toBe('The party wins >99%');
    expect(asked(...DUEL, { do: 'turn-order', order: ['Rat', 'Ada'] }).verdict).toBe('The foes win >99%');
    const { verdict, caveats } = asked(...DUEL, { do: 'turn-start', who: 'Ada' });
    expect([verdict, caveats]).toEqual(['The foes win >99%', ['The turn of Ada counts as taken.']]);
  });

  test('tell the dying from the dead, and do not count those who were dead already', () => {
    const { odds } = asked(
      add('Cyr'),
      add('Bo', { dcc: { hp: 1, level: 3 } }),
      add('Rat', { npc: true }),
      START,
      attack('Rat'),
      { do: 'kill', who: 'Cyr' },
    );
    expect([odds.dead.value, odds.dying.value]).toEqual([0, 1]);
    expect(odds.risks.map(({ name }) => name)).toEqual(['Bo']);
  });

  test('put first whoever is most at risk', () => {
    const { odds } = asked(
      add('Bo', { dcc: { hp: 30, level: 1 } }),
      ...DUEL,
      { do: 'turn-order', order: ['Rat'] },
      attack('Bo'),
      attack('Rat', { weakest: 'dcc.hp' }),
    );
    expect(odds.risks.map(({ name, dead }) => [name, dead.value])).toEqual([
      ['Ada', 1],
      ['Bo', 0],
    ]);
  });

  test('give reinforcements the attack of their kind, and say who has none', () => {
    const { caveats, question } = asked(
      ...DUEL,
      add('Rat', { npc: true, count: 1 }),
      add('Bat', { npc: true }),
      { do: 'join', who: ['Rat 2', 'Bat'], side: 'foes' },
    );
    expect(question.fight.flatMap(({ by }) => by)).toEqual(['Ada', 'Rat', 'Rat 2']);
    expect(caveats).toEqual(['No attack is noted for Bat, so they do nothing.']);
  });

  test('say what they leave out', () => {
    const { caveats, odds } = asked(
      add('Ada'),
      add('Rat', { npc: true }),
      add('Bat', { npc: true }),
      { do: 'add', name: 'Mist', npc: true },
      { do: 'add', name: 'Wight', npc: true, wounds: { PHY: 5, MEN: 5, SPI: 5, AST: 5 } },
      { ...START, sides: { party: ['Ada'], foes: ['Rat', 'Mist', 'Wight'], bats: ['Bat'] } },
      { do: 'turn-order', order: ['Ada', 'a trap'] },
      attack(['Ada', 'Rat', 'Bat']),
      { do: 'usual-attack', who: 'Wight' },
      { do: 'turn-start', who: 'Mist' },
    );
    expect(odds).toBeDefined();
    expect(caveats).toEqual([
      'Left out, having no sheet to play: Mist, a trap.',
      expect.stringContaining('the attacks of Ada, Bat cannot hurt Wight'),
      expect.stringContaining('more than two sides'),
    ]);
  });

  test('take in the terror of the battle, with a link on and a secret condition', () => {
    const sheets = { wounds: { PHY: 6, MEN: 6, SPI: 6, AST: 6 }, trauma: { will: 0 } };
    const under = (start) =>
      asked(
        { do: 'settings', links: { traumaFromWounds: true } },
        { do: 'add', name: 'Ada', ...sheets },
        { do: 'add', name: 'Rat', npc: true, ...sheets },
        { ...START, ...start },
        { do: 'condition', who: 'Rat', name: 'cursed', rounds: 2, secret: true },
        { do: 'turn-order', order: ['a trap', 'Ada'] },
        { do: 'turn-start', foe: 'a trap' },
        attack('Ada', { action: 'hit', fields: { trait: 'PHY', hp: 3 } }),
      );
    expect(under({}).verdict).toBe('The party wins >99%');
    expect(under({ terror: [{ side: 'foes', source: 'a bell', value: 60 }] }).verdict).not.toBe(
      'The party wins >99%',
    );
  });

  test('have words for a fight that is over, has no attacks, or never ends', () => {
    expect(asked(...DUEL, { do: 'kill', who: 'Rat' }).verdict).toMatch(/one side is still standing/);
    expect(asked(...DUEL.slice(0, 3)).verdict).toMatch(/^Nobody has an attack/);
    expect(asked(...DUEL, attack(['Ada', 'Rat'], { chance: 0 }))).toMatchObject({
      verdict: 'Undecided >99%',
      odds: { length: expect.stringContaining('still going after 100') },
    });
  });
});

describe('a usual attack', () => {
  test('goes through a rename, a copy and an export, and is undone', () => {
    const campaign = played(
      ...DUEL,
      { do: 'rename', who: 'Rat', name: 'Bat' },
      { do: 'copy', who: 'Bat', count: 1 },
    );
    const noted = { action: 'dcc.damage', fields: { points: expect.anything() }, chance: 1, target: 'first' };
    expect(campaign.state.characters.map((each) => CHARACTER.parse(each).attack)).toEqual([
      noted,
      noted,
      noted,
    ]);
    expect(exportCampaign(campaign, 'players-chronicle').text).not.toContain('attack');
    expect(exportCampaign(campaign, 'chronicle').text).toContain('usual attack noted');
    for (const _ of [1, 2, 3]) campaign.undo();
    expect(campaign.state.characters.filter((each) => 'attack' in each)).toEqual([]);
  });

  test.each([
    [{ action: 'hit' }, /has a step called “hit”/],
    [{ fields: {} }, /points/],
    [{ fields: { points: '2x6' } }, /2x6/],
    [{ chance: 60 }, /chance/],
    [{ weakest: 'dcc.pluck' }, /pluck/],
  ])('with %j is refused', (more, cause) => {
    expect(() => played(...DUEL, attack('Ada', more))).toThrow(cause);
  });

  test('never reaches a player, who cannot ask for the odds', async () => {
    const { home, api, link, follow } = await openTable({
      steps: [...DUEL, attack('Ada', { fields: { points: '7d13' } })],
    });
    const { key } = await link('ada', [1]);
    const { views } = await follow(`${home}/api/player/live`, key);
    expect(JSON.stringify(views)).toContain('Ada');
    expect(JSON.stringify(views)).not.toMatch(/7d13|attack/);
    expect((await send(`${home}${api}/deadly`, { key, method: 'POST', body: {} })).status).toBe(401);
  });
});
