// What a player's view costs on a long campaign whose latest steps are all secret, against a short one.
import { join } from 'node:path';
import { playerViews } from '../../dist/api/players/view.js';
import { builtIn } from '../../dist/built-in.js';
import { Campaign } from '../../dist/campaign/campaign.js';
import { CampaignFile } from '../../dist/hosts/node/store/index.js';
import { scratchFolder, timedInTurn } from '../support.mjs';

const ROUNDS = 200;

function campaignIn(file, { open, secret }) {
  const campaign = new Campaign(builtIn, file);
  campaign.submit({ do: 'add', name: 'Mara', trauma: { will: 1 } });
  file.transaction(() => {
    for (let day = 0; day < open; day++) campaign.submit({ do: 'end-day' });
    for (let note = 0; note < secret; note++) campaign.submit({ do: 'note', who: 'Mara', notes: `${note}` });
  });
  return campaign;
}

/** Median milliseconds. */
export function historyCost() {
  const folder = scratchFolder();
  const files = ['short', 'long'].map((name) => new CampaignFile(join(folder, name)));
  try {
    const campaigns = [
      campaignIn(files[0], { open: 100, secret: 0 }),
      campaignIn(files[1], { open: 90_000, secret: 10_000 }),
    ];
    const [short, long] = timedInTurn(ROUNDS, campaigns, (campaign) => playerViews(campaign, 'en')([1]));
    return { short, long };
  } finally {
    for (const file of files) file.close();
  }
}
