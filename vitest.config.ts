import { defineConfig } from 'vitest/config';

export default defineConfig({
  // No test mocks a module, and loading the source afresh for each file would double the time.
  test: {
    isolate: false,
    maxWorkers: 2,
    include: ['{src,test}/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
