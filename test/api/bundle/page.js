// The library as a bundler resolves it, and the API on the least host that it runs on.
import * as library from 'scarbook';
import { createApi } from '../../../dist/api/app.js';
import { SqlLedger } from '../../../dist/api/ledger/ledger.js';
import { MemoryLedger } from '../../../dist/campaign/memory.js';

function memoryCampaign(path) {
  const aside = new Map();
  return Object.assign(new MemoryLedger(), {
    path,
    aside: (name) => aside.get(name),
    setAside: (name, value) => aside.set(name, value),
    backUp() {},
    close() {},
  });
}

const api = createApi({
  rules: library.builtIn,
  folder: {
    first: 'only',
    chosen: true,
    paths: () => ['only'],
    pathFor: (name) => name,
    idOf: (path) => path,
    playedAt: () => undefined,
    isMissing: () => false,
    archived: () => [],
    open: memoryCampaign,
  },
  backups: { listBackups: () => [] },
  startThread({ kind }, onEvent) {
    const worker = new Worker(
      new URL('./worker.js', import.meta.url),
      /* @vite-ignore */ { type: 'module', name: kind },
    );
    worker.addEventListener('message', ({ data }) => onEvent(data));
    return worker;
  },
  upgrade({ env }, subscribe) {
    if (!env?.channel) return undefined;
    subscribe(env.channel);
    return new Response();
  },
});

Object.assign(window, { library, api, SqlLedger });
