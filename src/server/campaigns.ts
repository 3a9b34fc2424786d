import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Campaign } from '../campaign/campaign.ts';
import type { Faces } from '../dice/dice.ts';
import type { Rules } from '../engine/rules.ts';
import { fileWords } from '../lab/show/file-words.ts';
import type { Language } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import type { CampaignSummary } from './campaigns/api.ts';
import { REFUSALS } from './messages.ts';
import type { Submission } from './steps/api.ts';
import { Table } from './table.ts';

const EXTENSION = '.scarbook';
const STARTED_BY = 'started-by';

/** A page names a campaign by this, and so can never name a path. */
function idOf(path: string): string {
  return createHash('sha256').update(path).digest('hex').slice(0, 12);
}

/** The campaign that the server was started on, and every other in the GM's campaign folder. */
export class Campaigns {
  readonly rules: Rules;
  readonly opened: string;
  readonly #first: string;
  readonly #folder: string;
  readonly #faces: Faces | undefined;
  readonly #tables = new Map<string, Table>();

  constructor(file: string, folder: string, rules: Rules, faces?: Faces) {
    this.rules = rules;
    this.#faces = faces;
    this.#first = resolve(file);
    this.#folder = resolve(folder);
    this.opened = idOf(this.#first);
    this.table(this.opened);
  }

  has(id: string): boolean {
    return this.#tables.has(id) || this.#paths().some((path) => idOf(path) === id);
  }

  /** A campaign's file, even one that cannot be opened, or that was deleted while it was open. */
  pathOf(id: string): string {
    const path = this.ifOpen(id)?.file.path ?? this.#paths().find((each) => idOf(each) === id);
    if (path === undefined) throw new Refusal(REFUSALS.noCampaign);
    return path;
  }

  ifOpen(id: string): Table | undefined {
    return this.#tables.get(id);
  }

  table(id: string): Table {
    const open = this.ifOpen(id);
    if (open) return open;
    const table = new Table(this.pathOf(id), this.rules, this.#faces);
    this.#tables.set(id, table);
    return table;
  }

  summaries(language: Language): CampaignSummary[] {
    return this.#paths().map((file) => {
      const id = idOf(file);
      try {
        const { ledger, state } = this.table(id).campaign;
        const rulebooks = this.rules.inUse(state).map(({ name }) => name);
        return {
          id,
          file,
          title: state.scene.title,
          started: ledger.head().seq > 0,
          characters: state.characters.length,
          rulebooks,
        };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return {
          id,
          file,
          title: '',
          started: true,
          characters: 0,
          rulebooks: [],
          fault: error.say(language),
        };
      }
    });
  }

  /** Starts a campaign with its first steps, and returns its id. */
  start({ request, steps }: Submission): string {
    const title = steps.find((step) => step.do === 'campaign')?.title;
    return this.found(request, typeof title === 'string' ? title : '', (campaign) =>
      campaign.submit(steps, { request }),
    );
  }

  /**
   * Has `fill` write a new campaign: into the server's own file while that is empty, else into a new one.
   * A request that is sent again, even after a restart, gets the campaign that it started.
   */
  found(request: string, title: string, fill: (campaign: Campaign) => unknown): string {
    const sound = this.summaries('en').filter(({ fault }) => fault === undefined);
    const earlier = sound.find(({ id }) => {
      const { file } = this.table(id);
      return file.entryFor(request) || file.aside(STARTED_BY) === request;
    });
    if (earlier) return earlier.id;

    const vacant = sound.some(({ id, started }) => id === this.opened && !started);
    const table = vacant
      ? this.table(this.opened)
      : new Table(this.#freePath(title), this.rules, this.#faces);
    fill(table.campaign);
    const id = idOf(table.file.path);
    this.#tables.set(id, table);
    // An imported campaign's entries are older than the request that brought them.
    if (!table.file.entryFor(request)) table.file.setAside(STARTED_BY, request);
    table.live.refresh();
    return id;
  }

  close(): void {
    for (const table of this.#tables.values()) table.close();
  }

  #paths(): string[] {
    const names = existsSync(this.#folder)
      ? readdirSync(this.#folder).filter((name) => name.endsWith(EXTENSION))
      : [];
    return [...new Set([this.#first, ...names.sort().map((name) => join(this.#folder, name))])];
  }

  #freePath(title: string): string {
    const stem = fileWords(title).join('-').slice(0, 40) || 'untitled';
    for (let number = 1; ; number++) {
      const path = join(this.#folder, `${stem}${number > 1 ? `-${number}` : ''}${EXTENSION}`);
      if (!existsSync(path)) return path;
    }
  }
}
