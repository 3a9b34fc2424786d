// Installs and builds whatever is missing or stale, so that `npm start`, `npm test` and `npm pack` work on a fresh clone.
// Given `site`, it builds the static site too.
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));
const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function npm(command) {
  // Its chatter goes to standard error, so that a command's own output stays clean.
  const { status } = spawnSync(`npm ${command}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// npm only warns of the wrong Node, and then leaves out the parts of the build tools that need a later one.
const [major, minor] = process.versions.node.split('.').map(Number);
const supported = readJson('package.json')
  .engines.node.split(' || ')
  .some((range) => {
    const [least, leastMinor] = range.match(/\d+/g).map(Number);
    return major === least ? minor >= leastMinor : major > least && range.startsWith('>=');
  });
if (!supported) {
  console.error(
    `scarbook cannot be built on Node ${process.versions.node}: install Node 22.12 or later from nodejs.org.`,
  );
  process.exit(1);
}

// Given a git URL, `npm install --global` links its temporary clone into place, and later deletes the clone.
const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global_prefix: prefix = '' } = process.env;
const globals = ['lib/node_modules/scarbook', 'node_modules/scarbook'].map((path) => join(prefix, path));
if (fromGit && globals.some((path) => existsSync(path) && realpathSync(path) === realpathSync(root))) {
  console.error('To install scarbook globally from a git URL, add --install-links to the npm command.');
  process.exit(1);
}

const { packages } = readJson('package-lock.json');
const installed = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every(
  (name) => {
    const manifest = `node_modules/${name}/package.json`;
    return (
      existsSync(join(root, manifest)) &&
      readJson(manifest).version === packages[`node_modules/${name}`].version
    );
  },
);
// The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
if (!installed) npm('ci --include=dev --ignore-scripts --global=false --dry-run=false');

const sources = readdirSync(join(root, 'src'), { recursive: true }).filter(
  (path) => !path.endsWith('.test.ts'),
);
const configuration = readdirSync(root).filter((name) => /^(package|tsconfig|vite\.)/.test(name));
const inputs = ['src', ...configuration, ...sources.map((path) => join('src', path))];

/** Says whether it had to. */
function buildIfStale(folder, command, from) {
  const stamp = `node_modules/.scarbook-${folder}`;
  if (existsSync(join(root, folder)) && from.every((path) => modified(path) <= modified(stamp))) return false;
  for (const path of [stamp, folder]) rmSync(join(root, path), { recursive: true, force: true });
  npm(command);
  writeFileSync(join(root, stamp), '');
  return true;
}

buildIfStale('dist', 'run --silent build', inputs);
if (process.argv[2] === 'site') {
  const built = buildIfStale('site', 'exec -- vite build -c vite.site.config.ts', [
    ...inputs,
    'scripts/site.mjs',
  ]);
  if (built) console.error('Built site/. docs/site.md says how to try it and publish it.');
}
