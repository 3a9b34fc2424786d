import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { onFile } from '../../../api/ledger/fault.ts';
import { fileWords } from '../../../lab/show/file-words.ts';
import { backupsOf } from './backups.ts';
import { missingCampaigns } from './index.ts';
import { keep, readKept } from './text-files.ts';

const EXTENSION = '.scarbook';

/** Whether a path has neither a campaign nor the backups of one. */
export function isFree(path: string): boolean {
  return !existsSync(path) && backupsOf(path).length === 0;
}

/** When a campaign last changed, in milliseconds. For one that is missing, its newest backup stands in. */
export function playedAt(path: string): number {
  const file = existsSync(path) ? path : backupsOf(path)[0]?.file;
  return (file && statSync(file, { throwIfNoEntry: false })?.mtimeMs) || 0;
}

/** The folder that holds the GM's campaigns. */
export class CampaignFolder {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = resolve(folder);
  }

  /** With those of which only the backups remain. */
  paths(): string[] {
    const names = onFile(this.#folder, () => (existsSync(this.#folder) ? readdirSync(this.#folder) : []));
    return [...names.map((name) => join(this.#folder, name)), ...missingCampaigns(this.#folder)]
      .filter((path) => path.endsWith(EXTENSION))
      .sort();
  }

  freePath(title: string): string {
    const stem = fileWords(title).join('-').slice(0, 40) || 'untitled';
    for (let number = 1; ; number++) {
      const path = join(this.#folder, `${stem}${number > 1 ? `-${number}` : ''}${EXTENSION}`);
      if (isFree(path)) return path;
    }
  }

  /** The list is kept apart from the campaigns, so that a damaged or missing one can be archived too. */
  archived(): string[] {
    const lines = readKept(join(this.#folder, 'archived')).split('\n').filter(Boolean);
    return lines.map((line) => resolve(this.#folder, line));
  }

  setArchived(path: string, archived: boolean): void {
    const before = this.archived();
    if (before.includes(path) === archived) return;
    const paths = archived ? [...before, path] : before.filter((each) => each !== path);
    // By name alone, so that the folder can move.
    const lines = paths.map((each) => (each === join(this.#folder, basename(each)) ? basename(each) : each));
    keep(join(this.#folder, 'archived'), lines.join('\n'));
  }
}
