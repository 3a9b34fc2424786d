import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';

const page = (name: string): string => fileURLToPath(new URL(`src/web/${name}.html`, import.meta.url));

/** The Open Font License asks that its text travels with the fonts. */
const fontLicences: Plugin = {
  name: 'font-licences',
  generateBundle() {
    const source = ['@fontsource-variable/alegreya', '@fontsource/alegreya-sans']
      .map((font) => readFileSync(new URL(`node_modules/${font}/LICENSE`, import.meta.url), 'utf8'))
      .join('\n\n');
    this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source });
  },
};

export default defineConfig({
  root: 'src/web',
  logLevel: 'warn',
  resolve: { tsconfigPaths: true },
  plugins: [fontLicences],
  build: {
    // The oldest browsers that the README names. Firefox got `:has()` in 121.
    target: ['chrome111', 'edge111', 'firefox128', 'safari16.4', 'ios16.4'],
    license: { fileName: 'script-licences.md' },
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows fonts only as files of our own.
    assetsInlineLimit: 0,
    rolldownOptions: { input: { index: page('index'), player: page('player') } },
  },
});
