import { fanOut } from './sharing/fan-out.mjs';
import { historyCost } from './sharing/history.mjs';
import { soak } from './sharing/soak.mjs';

const CLIENTS = 50;

export default async function sharing() {
  const { one, many } = await fanOut(CLIENTS);
  const { short, long } = historyCost();
  const { lost, twice, behind } = await soak({ clients: CLIENTS, steps: 10_000, kills: 50, minutes: 15 });
  const soaked = 'Soak of 50 clients, 10,000 steps and 50 kills';
  return [
    {
      name: 'A player’s view at 100,000 entries, the last 10,000 secret, against 100',
      measured: long / short,
      limit: 1.5,
      unit: '×',
    },
    { name: 'A step reaches the last of 50 clients, against one', measured: many / one, limit: 3, unit: '×' },
    { name: `${soaked}: confirmed steps lost`, measured: lost, limit: 0, unit: 'steps' },
    { name: `${soaked}: steps applied twice`, measured: twice, limit: 0, unit: 'steps' },
    { name: `${soaked}: clients that disagree`, measured: behind, limit: 0, unit: 'clients' },
  ];
}
