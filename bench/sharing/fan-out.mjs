// How much longer a step takes to reach the last of many clients than to reach a single one.
import { setTimeout as sleep } from 'node:timers/promises';
import { watch } from '../../test/server/client.mjs';
import { median } from '../support.mjs';
import { Host, PARTY } from './host.mjs';

const WARM_UP = 100;
const ROUNDS = 200;
const PAUSE_MS = 10;

/** Connects every client, and returns the way to time one step. */
async function audienceOf(host, clients) {
  await host.open(clients);
  let heard;
  const allHeard = () =>
    new Promise((resolve) => {
      let waiting = clients;
      heard = () => --waiting === 0 && resolve(performance.now());
    });
  const connected = allHeard();
  for (const key of host.passes) watch(host.playerUrl('live'), key, () => heard());
  await connected;

  return async (round) => {
    // The new day changes every client's view.
    const steps = [{ do: 'gain-trauma', who: PARTY[round % PARTY.length], points: 1 }, { do: 'end-day' }];
    const [reached, start] = [allHeard(), performance.now()];
    await host.gm('POST', '/steps', { request: `round-${round}`, steps });
    return (await reached) - start;
  };
}

/** Median milliseconds, from two servers that take turns so that both meet the same noise. */
export async function fanOut(clients) {
  const hosts = [new Host(), new Host()];
  try {
    const timers = [await audienceOf(hosts[0], 1), await audienceOf(hosts[1], clients)];
    const times = [[], []];
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      for (const [index, time] of timers.entries()) {
        times[index].push(await time(round));
        await sleep(PAUSE_MS);
      }
    }
    const [one, many] = times.map((each) => median(each.slice(WARM_UP)));
    return { one, many };
  } finally {
    await Promise.all(hosts.map((host) => host.close()));
  }
}
