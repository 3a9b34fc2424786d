import { createHash } from 'node:crypto';
import { basename, resolve } from 'node:path';
import type { Campaign } from '../../campaign/campaign.ts';
import type { Faces } from '../../dice/dice.ts';
import type { Rules } from '../../engine/rules.ts';
import { CampaignFolder, isFree, playedAt } from '../../hosts/node/store/folder.ts';
import {
  contentsOf,
  defaultCampaign,
  FileFault,
  isMissing,
  listBackups,
} from '../../hosts/node/store/index.ts';
import type { Language } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { isLocked, unlessFaulty } from '../ledger/fault.ts';
import { FILE_FAULTS } from '../ledger/messages.ts';
import { REFUSALS } from '../messages.ts';
import type { Submission } from '../steps/api.ts';
import { inFormWords } from '../steps/wording.ts';
import type { CampaignList, CampaignSummary } from './api.ts';
import { Table } from './open-campaign.ts';

const STARTED_BY = 'started-by';

/** A page names a campaign by this, and so can never name a path. */
function idOf(path: string): string {
  return createHash('sha256').update(path).digest('hex').slice(0, 12);
}

/** The campaign that the server was started on, and every other in the GM's campaign folder. */
export class Campaigns {
  readonly rules: Rules;
  /** The id of the file that the server was given, or else of the default one. */
  readonly first: string;
  readonly #firstPath: string;
  readonly #chosen: boolean;
  readonly #folder: CampaignFolder;
  readonly #faces: Faces | undefined;
  readonly #tables = new Map<string, Table>();

  /** Without a `file`, a page that names no campaign opens the last one played. */
  constructor(file: string | undefined, folder: string, rules: Rules, faces?: Faces) {
    this.rules = rules;
    this.#faces = faces;
    this.#chosen = file !== undefined;
    this.#firstPath = resolve(file ?? defaultCampaign(folder));
    this.#folder = new CampaignFolder(folder);
    this.first = idOf(this.#firstPath);
    // With no backups to offer, a file that cannot be opened is most likely a slip in typing its name.
    if (this.#chosen && listBackups(this.#firstPath).length === 0) this.table(this.first);
  }

  has(id: string): boolean {
    return this.#find(id) !== undefined;
  }

  /** A campaign's file, even one that cannot be opened or is missing. */
  pathOf(id: string): string {
    const path = this.#find(id);
    if (path === undefined) throw new Refusal(REFUSALS.noCampaign);
    return path;
  }

  ifOpen(id: string): Table | undefined {
    return this.#tables.get(id);
  }

  table(id: string): Table {
    return this.#tableAt(this.pathOf(id));
  }

  /** The last played first. */
  list(language: Language): CampaignList {
    // A renamed campaign takes its backups along as they are listed, and its old name then drops out.
    for (const path of this.#paths()) listBackups(path);
    const archived = this.#folder.archived();
    const campaigns = this.#paths()
      .map((path) => ({ path, played: playedAt(path) }))
      .sort((a, b) => b.played - a.played)
      .map(({ path }) => ({ ...this.#summary(path, language), archived: archived.includes(path) }))
      .filter(({ file, fault }) => !(fault && isFree(file)));
    const last = campaigns.find(
      ({ id, file, started, archived, fault }) =>
        started && !archived && (!fault || id === this.first || listBackups(file).length > 0),
    );
    const vacant = campaigns.some(({ id, started }) => id === this.first && !started);
    const blank = vacant ? this.first : idOf(this.#folder.freePath(''));
    return { opened: this.#chosen ? this.first : (last?.id ?? blank), blank, campaigns };
  }

  /** An archived campaign is left as it is, but is listed apart and never opens by itself. */
  archive(id: string, archived: boolean): void {
    const path = this.pathOf(id);
    if (!isFree(path)) this.#folder.setArchived(path, archived);
  }

  /** Starts a campaign with its first steps, and returns its id. */
  start({ request, steps }: Submission): string {
    const title = steps.find((step) => step.do === 'campaign')?.title;
    return this.found(request, typeof title === 'string' ? title : '', (campaign) =>
      inFormWords(steps, this.rules, () => campaign.submit(steps, { request })),
    );
  }

  /**
   * Has `fill` write a new campaign: into the server's own file while that is empty, else into a new one.
   * A request that is sent again, even after a restart, gets the campaign that it started.
   */
  found(request: string, title: string, fill: (campaign: Campaign) => unknown): string {
    const { campaigns, blank } = this.list('en');
    const earlier = campaigns.find(({ id, started }) => started && this.#wasStartedBy(id, request));
    if (earlier) return earlier.id;

    const path = blank === this.first ? this.#firstPath : this.#folder.freePath(title);
    // This may be the name of one that was deleted with its backups.
    this.#folder.setArchived(path, false);
    this.ifOpen(idOf(path))?.file.close();
    const table = this.#tableAt(path);
    fill(table.campaign);
    // An imported campaign's entries are older than the request that brought them.
    if (!table.file.entryFor(request)) table.file.setAside(STARTED_BY, request);
    table.live.refresh();
    return idOf(path);
  }

  /** Backs up each campaign in play that has steps since its last backup. One that is locked or missing is passed over. */
  backUp(): void {
    for (const { file, isArchived } of this.#tables.values())
      unlessFaulty(() => isArchived() || file.backUp());
  }

  close(): void {
    for (const table of this.#tables.values()) table.close();
  }

  #wasStartedBy(id: string, request: string): boolean {
    try {
      const { file } = this.table(id);
      return file.entryFor(request) !== undefined || file.aside(STARTED_BY) === request;
    } catch (error) {
      // A locked one may be the very campaign, so the request has to wait.
      if (isLocked(error) || !(error instanceof Refusal)) throw error;
      return false;
    }
  }

  #paths(): string[] {
    return [...new Set([this.#firstPath, ...this.#folder.paths()])];
  }

  /** The list's `blank` may be a free path. */
  #find(id: string): string | undefined {
    return (
      this.ifOpen(id)?.file.path ??
      [...this.#paths(), this.#folder.freePath('')].find((path) => idOf(path) === id)
    );
  }

  #tableAt(path: string): Table {
    // It would open as an empty campaign, and hide that its backups can bring it back.
    if (isMissing(path)) throw new FileFault(FILE_FAULTS.gone, path);
    const isArchived = (): boolean => this.#folder.archived().includes(path);
    const table = this.ifOpen(idOf(path)) ?? new Table(path, this.rules, isArchived, this.#faces);
    this.#tables.set(idOf(path), table);
    return table;
  }

  #summary(file: string, language: Language): Omit<CampaignSummary, 'archived'> {
    const blank = { id: idOf(file), file, title: '', started: false, characters: 0, rulebooks: [] };
    try {
      const { ledger, state } = this.#tableAt(file).campaign;
      return {
        ...blank,
        title: state.scene.title,
        started: ledger.head().seq > 0,
        characters: state.characters.length,
        rulebooks: this.rules.inUse(state).map(({ name }) => name),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const backup = listBackups(file).find(({ kind }) => kind !== 'unreadable');
      const title = (backup && contentsOf(backup)?.head.state.scene.title) || basename(file);
      return { ...blank, title, started: true, fault: error.say(language) };
    }
  }
}
