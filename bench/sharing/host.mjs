// A real `scarbook serve --share` in a process of its own, with a party and a link for each client.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent } from 'node:http';
import { keyOf, send } from '../../test/server/client.mjs';
import { MAIN, SHEETS, scratchFolder } from '../support.mjs';

/** A second loopback address stands for the network, so nothing leaves this computer. */
const LAN = '127.0.0.2';

export const PARTY = ['Mara', 'Ivo', 'Brenna', 'Odo', 'Sefa', 'Tam'];

export class Host {
  #folder = scratchFolder();
  #agent = new Agent({ keepAlive: true });
  #child;
  #port = 0;
  #key;
  #api = '';
  /** The key of each client's link. The last is the table's screen. */
  passes = [];

  async open(clients) {
    await this.start();
    this.#api = `/campaigns/${(await this.gm('GET', '/campaigns')).opened}`;
    const party = PARTY.map((name) => ({ do: 'add', name, ...SHEETS }));
    const steps = [...party, { do: 'add', name: 'Wight', npc: true, ...SHEETS }];
    await this.gm('POST', '/steps', { request: 'party', steps });
    for (let index = 0; index < clients; index++) {
      const characters = index > 0 && index === clients - 1 ? null : [(index % PARTY.length) + 1];
      const { links } = await this.gm('PUT', `/sharing/links/${index}`, { label: `${index}`, characters });
      this.passes.push(keyOf(links.at(-1).path));
    }
  }

  async start() {
    const options = ['--no-open', '--json', '--share', '--address', LAN, '--port', `${this.#port}`];
    this.#child = spawn(process.execPath, [MAIN, 'serve', ...options], {
      env: { ...process.env, SCARBOOK_HOME: this.#folder },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    for await (const line of this.#child.stdout) {
      const { address, port } = JSON.parse(line);
      [this.#port, this.#key] = [port, keyOf(address)];
      return;
    }
    throw new Error('The server did not start');
  }

  async kill() {
    if (this.#child.kill('SIGKILL')) await once(this.#child, 'exit');
  }

  async close() {
    await this.kill();
    this.#agent.destroy();
  }

  playerUrl(path) {
    return `http://${LAN}:${this.#port}/api/player/${path}`;
  }

  /** A lost connection rejects with a `code`; any answer but success rejects without one. */
  async gm(method, path, body) {
    const url = `http://127.0.0.1:${this.#port}/api${this.#api}${path}`;
    const { status, json, text } = await send(url, { key: this.#key, method, body, agent: this.#agent });
    if (status !== 200) throw new Error(`${method} ${path} was answered with ${status}: ${text}`);
    return json;
  }
}
