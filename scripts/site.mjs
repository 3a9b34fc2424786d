// The Vite plugins that finish the static site. They need the library's own build, in dist/.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import initSqlite from '@sqlite.org/sqlite-wasm';

const built = (path) => import(new URL(`../dist/${path}.js`, import.meta.url).href);

/** Records what the browser's API answers while it has no campaign. */
export const firstVisit = {
  name: 'first-visit',
  async generateBundle() {
    const [{ browserApi }, { poolDisk }, { memoryPool }, { firstAnswersFile }] = await Promise.all(
      ['api', 'store/disk', 'store/pool', 'tab/first-visit'].map((path) => built(`hosts/browser/${path}`)),
    );
    const sqlite3 = await initSqlite();
    const api = browserApi(poolDisk(sqlite3, memoryPool(sqlite3)));
    for (const language of (await built('language/message')).LANGUAGES) {
      const answers = {};
      const { blank } = api.campaigns.list(language);
      for (const path of ['/api/declarations', '/api/campaigns', `/api/campaigns/${blank}/live`]) {
        const response = await api.fetch(new Request(`http://localhost${path}?lang=${language}`));
        if (!response.ok) this.error(await response.text());
        answers[path] = await response.json();
      }
      this.emitFile({ type: 'asset', fileName: firstAnswersFile(language), source: JSON.stringify(answers) });
    }
    await api.close();
  },
};

/** Vite lists the licences of the pages' packages, but not of the workers'. */
export const workerLicences = {
  name: 'worker-licences',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap(({ moduleIds = [] }) => moduleIds);
    const packages = new Set(modules.flatMap((id) => id.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
    const notices = [...packages].sort().map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      const text = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
      return `## ${name} - ${version} (${license})\n\n${text ? readFileSync(join(folder, text), 'utf8') : ''}`;
    });
    this.emitFile({ type: 'asset', fileName: 'worker-licences.md', source: notices.join('\n') });
  },
};

const SQLITE_CUTS = [
  // Workers of its own, which we never start. Left in, they would be stored on every device.
  [/new URL\("sqlite3-[\w-]+\.m?js", import\.meta\.url\)/g, 'undefined'],
  // A test for browsers older than ours. It makes a file, so with the storage full no campaign could be read or saved.
  [/apiVersionCheck\(\)/g, 'Promise.resolve()'],
  // Its own worker API, virtual tables, and the file systems that the backend turns off. Each part stands by itself.
  [
    /(?<=initializers\.push\()function\(sqlite3\) \{\n(.*\n)?.*(initWorker1API =|_declare_vtab|vfs\?\.(kvvfs|opfs|\["opfs-wl"))[\s\S]*?\n\t\t\}(?=\);)/g,
    '() => {}',
  ],
  [
    /\/\/#region src\/bin\/sqlite3-worker1-promiser\.mjs[\s\S]*?\/\/#endregion/g,
    'var sqlite3_worker1_promiser_default;',
  ],
];

export const trimmedSqlite = {
  name: 'trimmed-sqlite',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('sqlite-wasm/dist/index.mjs')) return null;
    return SQLITE_CUTS.reduce(
      (left, [cut, rest]) =>
        left.match(cut) ? left.replace(cut, rest) : this.error(`sqlite-wasm no longer has ${cut}`),
      code,
    );
  },
};

/** Names the version by a hash of every file, and tells the pages and the service worker. */
export function stampVersion(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(folder, file)));
  const version = hash.digest('hex').slice(0, 12);

  const rewrite = (file, change) =>
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  for (const page of files.filter((file) => file.endsWith('.html')))
    rewrite(page, (text) => text.replace(/(?<=name="version" content=")\w+/, version));
  // The service worker stores the front page last, by itself.
  const cached = files.filter((file) => !['index.html', 'service-worker.js'].includes(file));
  rewrite('service-worker.js', (text) =>
    text.replace(/^(const BUILD = .*\n)?/, `const BUILD = ${JSON.stringify({ version, files: cached })};\n`),
  );
}

export const offlineFiles = { name: 'offline-files', writeBundle: ({ dir }) => stampVersion(dir) };
