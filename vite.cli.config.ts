import { defineConfig } from 'vite';

// Loading some 250 small modules took longer than most commands do, so the command line is bundled.
export default defineConfig({
  logLevel: 'warn',
  resolve: { tsconfigPaths: true },
  ssr: {
    noExternal: ['zod', 'yaml', 'commander', 'crc-32', 'pure-rand', 'intl-messageformat', /^@formatjs\//],
  },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'licences.md' },
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
