import { backupsOf } from './backups.ts';
import { type Disk, FIRST_CAMPAIGN } from './disk.ts';
import { missingCampaigns } from './renamed.ts';

const EXTENSION = '.scarbook';

export interface FolderOptions {
  /** A campaign that opens in place of the last one played. It may lie outside the folder. */
  readonly chosen?: string;
  /** Letters and digits that never change. A page names a campaign by them, and so can never name a path. */
  idOf(campaign: string): string;
}

/** Where the GM's campaigns are stored. */
export class CampaignFolder {
  readonly disk: Disk;
  readonly path: string;
  /** The campaign to start in, while it is empty. */
  readonly first: string;
  readonly chosen: boolean;
  readonly idOf: FolderOptions['idOf'];
  /** The list is stored apart from the campaigns, so that a damaged or missing one can be archived too. */
  readonly #archive: string;

  constructor(disk: Disk, path: string, { chosen, idOf }: FolderOptions) {
    this.disk = disk;
    this.path = path;
    this.first = chosen ?? disk.join(path, FIRST_CAMPAIGN);
    this.chosen = chosen !== undefined;
    this.idOf = idOf;
    this.#archive = disk.join(path, 'archived');
  }

  /** With the first, and those of which only the backups remain. */
  paths(): string[] {
    const { disk, path, first } = this;
    const all = [...disk.namesIn(path).map((name) => disk.join(path, name)), ...missingCampaigns(disk, path)];
    return [...new Set([first, ...all.filter((file) => file.endsWith(EXTENSION)).sort()])];
  }

  pathFor(name: string): string {
    return this.disk.join(this.path, name + EXTENSION);
  }

  /** When it last changed, in milliseconds. Undefined if the path has neither a campaign nor the backups of one. */
  playedAt(campaign: string): number | undefined {
    const { disk } = this;
    const newest = disk.exists(campaign) ? campaign : backupsOf(disk, campaign)[0]?.file;
    return newest ? disk.modifiedAt(newest) : undefined;
  }

  archived(): string[] {
    const { disk, path } = this;
    const lines = disk.readText(this.#archive).split('\n').filter(Boolean);
    return lines.map((line) => (line === disk.basename(line) ? disk.join(path, line) : line));
  }

  setArchived(campaign: string, wanted: boolean): void {
    const { disk, path } = this;
    const before = this.archived();
    if (before.includes(campaign) === wanted) return;
    const files = wanted ? [...before, campaign] : before.filter((each) => each !== campaign);
    // By name alone, so that the folder can move.
    const lines = files.map((each) => (disk.dirname(each) === path ? disk.basename(each) : each));
    disk.writeText(this.#archive, lines.join('\n'));
  }
}
