/** What has been typed into the lab and not saved. The browser keeps it, under the name of what it started from. */

import type { SavedQuestion } from '../../api/questions/api.ts';
import { newRequestId } from '../client/draft.ts';
import { useShared } from '../client/stored.ts';
import { draftKey } from '../client/table.ts';
import { isStored, jsonAt, keepWork, namesUnder, workAt } from '../client/unfinished.ts';

export interface Edits {
  readonly now: SavedQuestion;
  /** What they were made to. */
  readonly base: SavedQuestion;
}

/** No ready-made question's name starts with any of these. */
export const SAVED = 'saved:';
const OPENED = 'opened:';
export const TABLE = 'table:';

export const alike = (one: SavedQuestion, other: SavedQuestion): boolean =>
  one.text === other.text && one.simulate === other.simulate;

export const isEdited = (edits: Edits | undefined): boolean =>
  edits !== undefined && !alike(edits.now, edits.base);

/** The edits of one campaign, by starting point. */
export class EditStore {
  readonly #prefix: string;
  readonly #storage: Storage;

  constructor(campaign: string, storage: Storage = localStorage) {
    this.#prefix = draftKey(campaign, 'question.');
    this.#storage = storage;
  }

  get starts(): string[] {
    return namesUnder(this.#storage, this.#prefix).sort();
  }

  /** Differs whenever any of them does. */
  get version(): string {
    const of = (start: string): unknown[] => [
      start,
      this.isStored(start),
      jsonAt(this.#storage, this.#prefix + start),
    ];
    return this.starts.map(of).join();
  }

  get(start: string): Edits | undefined {
    const { now, base } = workAt<Edits>(this.#storage, this.#prefix + start) ?? {};
    return typeof now?.text === 'string' && typeof base?.text === 'string' ? { now, base } : undefined;
  }

  set(start: string, edits: Edits | undefined): void {
    keepWork(this.#storage, this.#prefix + start, edits);
  }

  isStored(start: string): boolean {
    return isStored(this.#prefix + start);
  }

  /** Returns the starting point of an unsaved question like this one: one that is there, or else a new one. */
  add(now: SavedQuestion): string {
    const known = this.starts.find(
      (start) => start.startsWith(OPENED) && alike(this.get(start)?.now ?? { text: '' }, now),
    );
    // They are listed in the order that they were opened in.
    const start = known ?? `${OPENED}${Date.now()}-${newRequestId()}`;
    if (!known) this.set(start, { now, base: now });
    return start;
  }
}

/** Follows what this tab and others write. */
export function useEditStore(campaign: string, storage?: Storage): EditStore {
  const store = new EditStore(campaign, storage);
  useShared(() => store.version);
  return store;
}
