// A GM plays on while the server is killed again and again, and every client has to keep up by itself.
import { setTimeout as sleep } from 'node:timers/promises';
import { send, watch } from '../../test/server/client.mjs';
import { Host, PARTY } from './host.mjs';

const RETRY_MS = 50;
const SETTLE_MS = 10_000;

/** Each leaves a mark that can be counted at the end: a day, a point of trauma, or a secret. */
function stepsNumbered(number) {
  const who = PARTY[Math.floor(number / 4) % PARTY.length];
  if (number % 4 === 0) return [{ do: 'end-day' }];
  if (number % 4 === 1) return [{ do: 'gain-trauma', who, points: '1d4' }];
  if (number % 4 === 2) return [{ do: 'note', who: 'Wight', notes: `${number}` }];
  return [{ do: 'remove-trauma', who, points: 4 }];
}

function follower(host, key) {
  const client = { key, view: undefined, stopped: false };
  client.done = (async () => {
    while (!client.stopped) {
      client.stream = watch(host.playerUrl('live'), key, (view) => (client.view = view));
      await client.stream.ended;
      await sleep(RETRY_MS);
    }
  })();
  return client;
}

async function wholeLog(host) {
  const entries = [];
  for (let before = ''; entries[0]?.seq !== 1; before = `&before=${entries[0].seq}`)
    entries.unshift(...(await host.gm('GET', `/log?limit=500${before}`)));
  return entries;
}

/** How many clients still show something other than what a fresh look gives. */
async function behind(host, clients) {
  const fresh = await Promise.all(clients.map(({ key }) => send(host.playerUrl('view'), { key })));
  const count = () => clients.filter(({ view }, index) => view !== fresh[index].text).length;
  for (let waited = 0; count() > 0 && waited < SETTLE_MS; waited += RETRY_MS) await sleep(RETRY_MS);
  return count();
}

export async function soak({ clients: clientCount, steps, kills, minutes }) {
  const deadline = Date.now() + minutes * 60_000;
  const host = new Host();
  const clients = [];
  const confirmed = [];
  let [restarted, killed, resent] = [Promise.resolve(), 0, 0];

  const submit = async (body) => {
    while (Date.now() < deadline) {
      try {
        return await host.gm('POST', '/steps', body);
      } catch (error) {
        if (!error.code) throw error;
        resent++;
        await restarted;
      }
    }
    throw new Error(`The soak did not end within ${minutes} minutes`);
  };

  try {
    await host.open(clientCount);
    clients.push(...host.passes.map((key) => follower(host, key)));
    for (let number = 0; number < steps; number++) {
      if (number >= ((killed + 0.5) * steps) / kills) {
        await restarted;
        // The delay varies, so that kills fall before, inside and after a step's commit.
        restarted = sleep(killed++ % 10)
          .then(() => host.kill())
          .then(() => host.start());
      }
      confirmed.push((await submit({ request: `step-${number}`, steps: stepsNumbered(number) })).entry);
    }
    await restarted;

    const [, ...log] = await wholeLog(host);
    const { day } = await host.gm('GET', '/table');
    return {
      killed,
      resent,
      lost: confirmed.filter((entry) => JSON.stringify(log[entry.seq - 2]) !== JSON.stringify(entry)).length,
      twice: Math.max(0, log.length - steps, day - 1 - Math.ceil(steps / 4)),
      behind: await behind(host, clients),
    };
  } finally {
    for (const client of clients) {
      client.stopped = true;
      client.stream.close();
    }
    await Promise.allSettled([restarted, ...clients.map(({ done }) => done)]);
    await host.close();
  }
}
