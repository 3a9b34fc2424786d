import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  logLevel: 'warn',
  build: { outDir: '../../dist/web', emptyOutDir: true },
});
