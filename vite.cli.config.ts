import { defineConfig } from 'vite';
import { dataRulebooks, libraryRulebooks } from './vite.rulebooks.ts';

// Loading some 250 small modules took longer than most commands do, so the command line is bundled.
export default defineConfig({
  logLevel: 'warn',
  plugins: [dataRulebooks(), libraryRulebooks],
  resolve: {
    tsconfigPaths: true,
    // The registry names a rulebook's `library.ts`, whose exports no command needs, and which can reach the solver.
    alias: [{ find: /^(\.\/[\w-]+)\/library\.ts$/, replacement: '$1/index.ts' }],
  },
  ssr: {
    noExternal: ['zod', 'yaml', 'commander', 'crc-32', 'pure-rand', 'intl-messageformat', /^@formatjs\//],
  },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      output: {
        chunkFileNames: '[name]-[hash].js',
        // What every command loads is one file. `main.ts` stays out, since the other chunks load while it awaits them.
        codeSplitting: {
          groups: [{ name: 'common', tags: ['$initial'], test: (id) => !id.endsWith('/cli/main.ts') }],
        },
      },
    },
  },
});
