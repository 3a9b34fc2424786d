import type { Campaign } from '../../campaign/campaign.ts';
import { fileWords } from '../../lab/show/file-words.ts';
import type { Language } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Host } from '../host.ts';
import { FileFault, unlessFaulty, unlessUnopenable } from '../ledger/fault.ts';
import { FILE_FAULTS } from '../ledger/messages.ts';
import { REFUSALS } from '../messages.ts';
import type { Submission } from '../steps/api.ts';
import { inFormWords } from '../steps/wording.ts';
import type { CampaignFolder } from '../store/folder.ts';
import { contentsOf } from '../store/inspect.ts';
import { isMissing, listBackups } from '../store/renamed.ts';
import type { CampaignList, CampaignSummary } from './api.ts';
import { OpenCampaign } from './open-campaign.ts';

const STARTED_BY = 'started-by';

/** The campaigns in a host's folder, each opened when it is first needed. */
export class Campaigns {
  readonly #host: Host;
  readonly #folder: CampaignFolder;
  /** By id. */
  readonly #opened = new Map<string, OpenCampaign>();

  constructor(host: Host) {
    this.#host = host;
    this.#folder = host.folder;
    const { disk, chosen, first } = host.folder;
    // With no backups to offer, a file that cannot be opened is most likely a slip in typing its name.
    if (chosen && listBackups(disk, first).length === 0) this.#openAt(first);
  }

  /** The path that an id stands for. The list's `blank` may be a free one. */
  find(id: string): string | undefined {
    return (
      this.ifOpen(id)?.file.path ??
      [...this.#folder.paths(), this.#freePath('')].find((path) => this.#folder.idOf(path) === id)
    );
  }

  /** A campaign's file, even one that cannot be opened or is missing. */
  pathOf(id: string): string {
    const path = this.find(id);
    if (path === undefined) throw new Refusal(REFUSALS.noCampaign);
    return path;
  }

  ifOpen(id: string): OpenCampaign | undefined {
    return this.#opened.get(id);
  }

  open(id: string): OpenCampaign {
    return this.#openAt(this.pathOf(id));
  }

  /** The last played first. */
  list(language: Language): CampaignList {
    const folder = this.#folder;
    const { disk } = folder;
    // A renamed campaign takes its backups along as they are listed, and its old name then drops out.
    for (const path of folder.paths()) listBackups(disk, path);
    const archived = folder.archived();
    const campaigns = folder
      .paths()
      .map((path) => ({ path, played: folder.playedAt(path) ?? 0 }))
      .sort((a, b) => b.played - a.played)
      .map(({ path }) => ({ ...this.#summary(path, language), archived: archived.includes(path) }))
      .filter(({ file, fault }) => !(fault && this.#isFree(file)));
    const last = campaigns.find(
      ({ file, started, archived, fault }) =>
        started && !archived && (!fault || file === folder.first || listBackups(disk, file).length > 0),
    );
    const vacant = campaigns.some(({ file, started }) => file === folder.first && !started);
    const blank = folder.idOf(vacant ? folder.first : this.#freePath(''));
    return { opened: folder.chosen ? folder.idOf(folder.first) : (last?.id ?? blank), blank, campaigns };
  }

  /** An archived campaign is left as it is, but is listed apart and never opens by itself. */
  archive(id: string, archived: boolean): void {
    const path = this.pathOf(id);
    if (!this.#isFree(path)) this.#folder.setArchived(path, archived);
  }

  /** Starts a campaign with its first steps, and returns its id. */
  start({ request, steps }: Submission): string {
    const title = steps.find((step) => step.do === 'campaign')?.title;
    return this.create(request, typeof title === 'string' ? title : '', (campaign) =>
      inFormWords(steps, this.#host.rules, () => campaign.submit(steps, { request })),
    );
  }

  /**
   * Has `fill` write a new campaign: into the folder's first file while that is empty, else into a new one.
   * A request that is sent again, even after a restart, gets the campaign that it started.
   */
  create(request: string, title: string, fill: (campaign: Campaign) => unknown): string {
    const { campaigns, blank } = this.list('en');
    const earlier = campaigns.find(
      ({ id, started }) => started && unlessUnopenable(() => this.#wasStartedBy(id, request)),
    );
    if (earlier) return earlier.id;

    const path = blank === this.#folder.idOf(this.#folder.first) ? this.#folder.first : this.#freePath(title);
    // This may be the name of one that was deleted with its backups.
    this.#folder.setArchived(path, false);
    const id = this.#folder.idOf(path);
    this.ifOpen(id)?.file.close();
    const opened = this.#openAt(path);
    fill(opened.campaign);
    // An imported campaign's entries are older than the request that brought them.
    if (!opened.file.entryFor(request)) opened.file.setAside(STARTED_BY, request);
    opened.live.refresh();
    return id;
  }

  /** First backs up each campaign in play that has steps since its last backup, unless it is locked or missing. */
  close(): void {
    for (const { file, isArchived } of this.#opened.values())
      unlessFaulty(() => isArchived() || file.backUp());
    for (const opened of this.#opened.values()) opened.close();
  }

  #wasStartedBy(id: string, request: string): boolean {
    const { file } = this.open(id);
    return file.entryFor(request) !== undefined || file.aside(STARTED_BY) === request;
  }

  #isFree(path: string): boolean {
    return this.#folder.playedAt(path) === undefined;
  }

  #freePath(title: string): string {
    const name = fileWords(title).join('-').slice(0, 40) || 'untitled';
    for (let number = 1; ; number++) {
      const path = this.#folder.pathFor(number > 1 ? `${name}-${number}` : name);
      if (this.#isFree(path)) return path;
    }
  }

  #openAt(path: string): OpenCampaign {
    // It would open as an empty campaign, and hide that its backups can bring it back.
    if (isMissing(this.#folder.disk, path)) throw new FileFault(FILE_FAULTS.gone, path);
    const id = this.#folder.idOf(path);
    const opened = this.ifOpen(id) ?? new OpenCampaign(path, this.#host);
    this.#opened.set(id, opened);
    return opened;
  }

  #summary(file: string, language: Language): Omit<CampaignSummary, 'archived'> {
    const named = { id: this.#folder.idOf(file), file };
    try {
      const { ledger, state, rules } = this.#openAt(file).campaign;
      const rulebooks = rules.inUse(state).map(({ name }) => name);
      const { seq } = ledger.head();
      const at = unlessFaulty(() => ledger.entry(seq)?.at);
      return {
        ...named,
        title: state.scene.title,
        started: seq > 0,
        characters: state.characters.length,
        rulebooks,
        ...(at && { latest: { seq, at } }),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { disk } = this.#folder;
      const backup = listBackups(disk, file).find(({ kind }) => kind !== 'unreadable');
      const title = (backup && contentsOf(disk, backup)?.head.state.scene.title) || disk.basename(file);
      return { ...named, title, started: true, characters: 0, rulebooks: [], fault: error.say(language) };
    }
  }
}
