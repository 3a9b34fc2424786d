import { defineConfig } from 'vitest/config';
import { dataRulebooks } from './vite.rulebooks.ts';

export default defineConfig({
  plugins: [
    dataRulebooks(),
    {
      name: 'contract-from-source',
      enforce: 'pre',
      // Some tests import the source and some the build. A rulebook must get the contract of its own.
      resolveId: (id, importer) =>
        id === 'scarbook/contract' && !importer?.includes('/dist/')
          ? `${import.meta.dirname}/src/engine/contract.ts`
          : null,
    },
  ],
  // No test mocks a module, and loading the source afresh for each file would double the time.
  test: {
    isolate: false,
    maxWorkers: 2,
    include: ['{src,test}/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
