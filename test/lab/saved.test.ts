import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playerViews } from '../../dist/api/players/view.js';
import { builtIn } from '../../dist/built-in.js';
import { Campaign } from '../../dist/campaign/campaign.js';
import { openCampaign } from '../../dist/index.js';
import { ROOT, scratchCli } from '../support/cli.ts';

const text = readFileSync(`${ROOT}/examples/questions/one-blow.yaml`, 'utf8');
const saving = (name, more) => ({ do: 'save-question', name, text, ...more });
const MARA = { do: 'add', name: 'Mara', wounds: { PHY: 1, MEN: 1, SPI: 1, AST: 1 } };

function inFile(file, work) {
  const campaign = openCampaign(file);
  try {
    return work(campaign);
  } finally {
    campaign.close();
  }
}

test('saving, renaming and removing are undone exactly, whatever the name', () => {
  const campaign = new Campaign(builtIn);
  const states = [
    saving('Ambush'),
    saving('constructor'),
    saving('AMBUSH', { simulate: 1000 }),
    { do: 'rename-question', question: 'ambush', name: 'toString' },
    { do: 'remove-question', question: 'constructor' },
  ].map((step) => {
    const before = campaign.state;
    campaign.submit(step);
    return before;
  });
  expect(Object.entries(campaign.state.scene.questions)).toEqual([['toString', { text, simulate: 1000 }]]);
  for (const state of states.reverse()) {
    campaign.undo();
    expect(campaign.state).toEqual(state);
  }
});

test('what cannot be saved is refused', () => {
  const campaign = new Campaign(builtIn);
  for (let number = 1; number <= 50; number++) campaign.submit(saving(`Q${number}`));
  const refused = (step) => expect(() => campaign.submit(step));
  refused(saving('One more')).toThrow('can hold 50 questions');
  refused(saving('Q1', { text: '#'.repeat(50_001) })).toThrow('50,000 characters');
  refused(saving('Q1', { text: '# \x1b[2J' })).toThrow(/control/);
  refused({ do: 'rename-question', question: 'Q1', name: 'q2' }).toThrow('already a question');
  refused({ do: 'remove-question', question: 'Q51' }).toThrow('no question called “Q51”');
  campaign.submit(saving('Q1', { text: '# changed' }));
  expect(campaign.state.scene.questions.Q1).toEqual({ text: '# changed' });
});

test('players see nothing of a question', () => {
  const campaign = new Campaign(builtIn);
  campaign.submit(MARA);
  const seen = () => [null, [1]].map(playerViews(campaign, 'en'));
  const before = seen();
  campaign.submit(saving('Ambush'));
  campaign.submit({ do: 'rename-question', question: 'Ambush', name: 'Ford' });
  campaign.submit({ do: 'remove-question', question: 'Ford' });
  expect(seen()).toEqual(before);
});

test('questions travel in an export, and the command line answers one by the campaign’s settings', async () => {
  const cli = scratchCli();
  const steps = [
    MARA,
    { do: 'settings', wounds: { failedSurvival: 'dying' } },
    saving('One blow'),
    saving('toString'),
  ];
  inFile(`${cli.folder}/a.scarbook`, (campaign) => steps.map((step) => campaign.submit(step)));
  await cli.ok('export campaign --campaign a.scarbook --output a.json');
  await cli.ok('import a.json --campaign b.scarbook --yes');
  const held = inFile(`${cli.folder}/b.scarbook`, ({ state }) => state.scene.questions);
  expect(Object.entries(held)).toEqual([
    ['One blow', { text }],
    ['toString', { text }],
  ]);
  await cli.ok('rename-question toString Blow --campaign b.scarbook');
  const { answers } = JSON.parse(await cli.ok('odds blow --campaign b.scarbook --json'));
  expect(answers[0].values.map(({ value }) => value)).toEqual(['alive', 'dying']);
});
