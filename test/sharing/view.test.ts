import { expect, test } from 'vitest';
import { playerViews } from '../../src/api/players/view.ts';
import { builtIn } from '../../src/built-in.ts';
import { CampaignFile } from '../../src/hosts/node/store/index.ts';
import { Campaign, defineRulebook, z } from '../../src/index.ts';
import { openTable, PARTY } from '../server/table.ts';

function played(steps, rules = builtIn) {
  const campaign = new Campaign(rules);
  for (const step of steps) campaign.submit(step);
  return campaign;
}

const viewOf = (campaign, seat, language = 'en') => playerViews(campaign, language)(seat);
const told = ({ history }) =>
  history.flatMap(({ sentences }) => sentences.flatMap(({ clauses }) => clauses.map(({ text }) => text)));

test('an NPC appears when revealed, without their past', () => {
  const campaign = played([...PARTY, { do: 'hit', who: 'Wight', trait: 'PHY', hp: 2 }]);
  expect(JSON.stringify(viewOf(campaign, null))).not.toContain('Wight');
  campaign.submit({ do: 'reveal', who: 'Wight' });
  expect(viewOf(campaign, null)).toMatchObject({ others: [{ name: 'Wight', npc: true }], history: [] });
});

test('the retired are shown as last revealed, and never with their complications', () => {
  const campaign = played([
    ...PARTY,
    { do: 'retire', who: 'Ivo', die: 'd24', complications: ['owes the guild'] },
    { do: 'kill', who: 'Ivo', cause: 'the guild' },
  ]);
  expect(viewOf(campaign, [2]).characters[0].condition).toBe('away');
  campaign.submit({ do: 'reveal', who: 'Ivo' });
  expect(viewOf(campaign, [2]).characters[0].condition).toBe('dead');
  expect(JSON.stringify(viewOf(campaign, [2]))).not.toMatch(/guild|24|(?<!Trauma )score/i);
});

test('an undone step leaves the history, and a redone one comes back', () => {
  const campaign = played([...PARTY, { do: 'kill', who: 'Mara' }, { do: 'undo' }]);
  expect(told(viewOf(campaign, [1]))).toEqual([]);
  campaign.redo();
  expect(told(viewOf(campaign, [1], 'it'))).toEqual(['muore']);
});

test('a GM’s own rulebook shows what it declares open, and nothing else', () => {
  const dread = defineRulebook({
    name: 'dread',
    sheet: z.object({ stress: z.int(), doom: z.int() }),
    status: {
      stress: { read: (sheet) => sheet.stress, open: true, show: 'boxes', max: () => 9 },
      doom: { read: (sheet) => sheet.doom, show: 'value' },
    },
    effects: (_sheet, _context, say) => ['shaky', 'doomed'].forEach((id) => void say(id)),
    actions: {
      panic: {
        rule(sheet, { say }) {
          sheet.stress++;
          for (const id of ['shaky', 'doomed']) say?.(id);
        },
      },
    },
    messages: { doomed: 'doomed' },
    openMessages: { shaky: 'shaky hands' },
  });
  const steps = [
    { do: 'add', name: 'Ada', dread: { stress: 1, doom: 3 } },
    { do: 'panic', who: 'Ada' },
  ];
  const view = viewOf(played(steps, builtIn.with(dread)), [1]);
  expect(view.characters[0].sheets.dread.gauges).toMatchObject([{ label: 'Stress', value: 2, max: 9 }]);
  expect(told(view)).toEqual(['shaky hands']);
  expect(JSON.stringify(view)).not.toMatch(/doom/i);
});

test('a player hears no event for a secret step, and no number of them pushes history out', async () => {
  const { home, file, link, play, follow } = await openTable();
  await play({ do: 'end-day' });
  const { views } = await follow(`${home}/api/player/live`, (await link('ada', [1])).key);
  await play({ do: 'hit', who: 'Wight', trait: 'PHY', hp: 1 });
  await link('ben', [2]);
  const other = new CampaignFile(file);
  other.transaction(() => {
    const campaign = new Campaign(builtIn, other);
    for (let note = 0; note < 500; note++) campaign.submit({ do: 'note', who: 'Mara', notes: `${note}` });
  });
  other.close();
  await play({ do: 'kill', who: 'Mara' });
  await expect.poll(() => views.map(told)).toEqual([['Day 1 ends'], ['dies', 'Day 1 ends']]);
});
