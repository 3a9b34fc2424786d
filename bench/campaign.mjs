// A long campaign must be as quick as a short one, and a script's time must follow its length.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { newCampaign, openCampaign, readScript, runScript, seededFaces } from '../dist/index.js';
import { MAIN, SHEETS, scratchFolder, timedInTurn } from './support.mjs';

const NAMES = ['Mara', 'Ivo', 'Brenna', 'Odo', 'Wren'];

/** A cycle of play that nobody dies of. */
function stepAt(index) {
  const who = NAMES[Math.floor(index / 5) % NAMES.length];
  return [
    { do: 'hit', who, trait: 'PHY', hp: '1d6+1' },
    { do: 'gain-trauma', who, points: '1d4' },
    { do: 'treat', who },
    { do: 'heal', who, trait: 'PHY', points: 7 },
    { do: 'end-day', kind: 'rest' },
  ][index % 5];
}

function makeCampaign(path, entries) {
  const campaign = openCampaign(path);
  const faces = seededFaces(1);
  for (const name of NAMES) campaign.submit({ do: 'add', name, ...SHEETS });
  campaign.ledger.transaction(() => {
    for (let index = 0; index < entries - NAMES.length; index++) campaign.submit(stepAt(index), { faces });
  });
  campaign.close();
  return path;
}

function scriptText(steps) {
  const characters = NAMES.map((name) => ({ name, ...SHEETS }));
  const lines = Array.from({ length: steps }, (_, index) => `  - ${JSON.stringify(stepAt(index))}`);
  return `characters: ${JSON.stringify(characters)}\nsteps:\n${lines.join('\n')}\n`;
}

/** The median time of `work` on `large`, over that on `small`. */
function ratio(rounds, small, large, work) {
  work(small);
  const [short, long] = timedInTurn(rounds, [small, large], work);
  return long / short;
}

function command(...args) {
  return (path) => {
    const { status, stderr } = spawnSync(process.execPath, [MAIN, ...args, '--campaign', path]);
    if (status !== 0) throw new Error(String(stderr));
  };
}

function opened(work) {
  return (path) => {
    const campaign = openCampaign(path);
    work(campaign);
    campaign.close();
  };
}

export default async function campaignBenchmark() {
  const folder = scratchFolder();
  const [small, large] = [100, 100_000].map((entries) =>
    makeCampaign(join(folder, `${entries}.scarbook`), entries),
  );
  // Start-up is most of a command, and would hide a slow query, so each is also timed without it.
  const byLength = [
    ['status, whole command', 11, command('status')],
    ['a step, whole command', 11, command('gain-trauma', 'Mara', '1')],
    ['status, opening the file', 51, opened((campaign) => campaign.status())],
    ['a step, opening the file', 51, opened((campaign) => campaign.submit(stepAt(1)))],
  ].map(([name, rounds, work]) => ({
    name: `${name}: 100,000 entries against 100`,
    measured: ratio(rounds, small, large, work),
    limit: 1.5,
    unit: '×',
  }));

  const play = (text) => runScript(readScript(text), newCampaign(), seededFaces(1));
  const measured = ratio(5, scriptText(2000), scriptText(20_000), play);
  return [...byLength, { name: 'a script: 20,000 steps against 2,000', measured, limit: 12, unit: '×' }];
}
