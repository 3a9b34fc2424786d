import { fileURLToPath } from 'node:url';
import { defineConfig, mergeConfig } from 'vite';
import { firstVisit, offlineFiles, trimmedSqlite, workerLicences } from './scripts/site.mjs';
import pages from './vite.config.ts';
import { dataRulebooks } from './vite.rulebooks.ts';

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default mergeConfig(
  pages,
  defineConfig({
    root: source('web/site'),
    base: './',
    plugins: [firstVisit, offlineFiles],
    worker: {
      format: 'es',
      plugins: () => [dataRulebooks(), trimmedSqlite, workerLicences],
      // Every worker needs all of the rules, and the backend all of the API. Each compresses better as one file.
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: [
              { name: 'rules', test: /src[\\/]built-in\.ts$/ },
              { name: 'api', test: /src[\\/]api[\\/]app\.ts$/ },
            ],
          },
        },
      },
    },
    build: {
      outDir: source('../site'),
      rolldownOptions: {
        input: {
          index: source('web/site/index.html'),
          player: source('web/site/player.html'),
          'service-worker': source('hosts/browser/service-worker.ts'),
        },
        // A service worker is known by its address, and reaches no higher than its folder.
        output: {
          entryFileNames: ({ name }) => (name === 'service-worker' ? '[name].js' : 'assets/[name]-[hash].js'),
        },
      },
    },
  }),
);
