import { copyFileSync, mkdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { Sqlite } from '../../src/api/store/sqlite.ts';
import { DISK } from '../../src/hosts/node/store/disk.ts';
import { CampaignFile } from '../../src/hosts/node/store/index.ts';
import { builtIn, Campaign } from '../../src/index.ts';
import { scratchFolder } from '../support/scratch.ts';

/** A path for a campaign, in a folder that does not exist yet. */
export function scratchPath() {
  return join(scratchFolder(), 'campaigns', 'the abbey 100%?#è.scarbook');
}

export function open(path, options?) {
  const file = new CampaignFile(path, options);
  onTestFinished(() => file.close());
  return Object.assign(new Campaign(builtIn, file), { file });
}

export const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);

/** A copy of the campaign that the script of the same name describes. */
export function formatOne(name = 'format-1') {
  const path = scratchPath();
  mkdirSync(dirname(path));
  copyFileSync(fixture(`${name}.scarbook`), path);
  return open(path);
}

export const add = (name) => ({ do: 'add', name, retirement: { luck: 10 } });
export const names = (campaign) => campaign.state.characters.map(({ name }) => name);

/** An open campaign with a character for each name, one entry each. */
export function started(...cast) {
  const campaign = open(scratchPath());
  for (const name of cast) campaign.submit(add(name));
  return { campaign, file: campaign.file, path: campaign.file.path };
}

/** Overwrites the first byte of every occurrence of `text` in a file. */
export function damage(path, text) {
  const bytes = readFileSync(path);
  if (!bytes.includes(text)) throw new Error(`${text} is not in ${path}`);
  while (bytes.includes(text)) bytes[bytes.indexOf(text)] = 0xff;
  writeFileSync(path, bytes);
}

export function minutesPass(minutes) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + minutes * 60_000 });
  onTestFinished(() => vi.useRealTimers());
}

/** Zeroes the last page of a file that holds `text`. */
export function zeroPage(path, text) {
  const bytes = readFileSync(path);
  if (!bytes.includes(text)) throw new Error(`${text} is not in ${path}`);
  const start = bytes.lastIndexOf(text) - (bytes.lastIndexOf(text) % 4096);
  writeFileSync(path, bytes.fill(0, start, start + 4096));
}

export const cutShort = (path) => truncateSync(path, statSync(path).size - 4096);

/** Takes one of SQLite's locks on a file, as another program would. Returns the way to let go. */
export function lock(path, kind) {
  const other = new Sqlite(DISK, path);
  other.exec(kind === 'reading' ? 'BEGIN; SELECT count(*) FROM entries' : `BEGIN ${kind}`);
  onTestFinished(() => other.close());
  return () => other.exec('ROLLBACK');
}
