import { isLocked } from './ledger/fault.ts';

/** How often to look for a step that another program has made. */
const POLL_MS = 200;

/** Makes a value the first time that its name is asked for, so that pages share the work of one update. */
export type Once = <T>(name: string, make: () => T) => T;

export function freshOnce(): Once {
  const made = new Map<string, unknown>();
  return <T>(name: string, make: () => T): T => {
    if (!made.has(name)) made.set(name, make());
    return made.get(name) as T;
  };
}

/** One open page. */
export interface Watcher {
  /** Watchers with the same audience share one rendering. */
  readonly audience: string;
  render(once: Once): string;
  send(view: string): void;
  end(): void;
}

/** Keeps open pages up to date. A page hears nothing unless its own view has changed. */
export class Live {
  readonly #version: () => readonly unknown[];
  /** Each watcher, and what it was last sent. */
  readonly #watchers = new Map<Watcher, string>();
  #seen: readonly unknown[] = [];
  #timer: NodeJS.Timeout | undefined;

  /** Views are rendered again whenever any part of `version` is no longer the same value. */
  constructor(version: () => readonly unknown[]) {
    this.#version = version;
  }

  /** Sends the current view at once, and each new one after. Returns the way to stop. */
  watch(watcher: Watcher): () => void {
    const view = watcher.render(freshOnce());
    this.#watchers.set(watcher, view);
    // This view may be newer than the version last seen, and the campaign could yet return to that one.
    this.#seen = [];
    watcher.send(view);
    this.#timer ??= setInterval(() => this.refresh(), POLL_MS);
    return () => this.#drop(watcher);
  }

  /** The audience of each open page. */
  get audiences(): string[] {
    return [...this.#watchers.keys()].map(({ audience }) => audience);
  }

  refresh(): void {
    if (this.#watchers.size === 0) return;
    const once = freshOnce();
    this.#tryFor([...this.#watchers.keys()], () => {
      const version = this.#version();
      if (version.every((part, index) => part === this.#seen[index])) return;
      this.#seen = version;
      for (const watcher of this.#watchers.keys()) this.#tryFor([watcher], () => this.#update(watcher, once));
    });
  }

  close(): void {
    for (const watcher of this.#watchers.keys()) this.#end(watcher);
  }

  #update(watcher: Watcher, once: Once): void {
    const view = once(watcher.audience, () => watcher.render(once));
    if (view === this.#watchers.get(watcher)) return;
    this.#watchers.set(watcher, view);
    watcher.send(view);
  }

  /** A lock is waited out, poll by poll. Any other fault ends these watchers, whose pages come back to be told why. */
  #tryFor(watchers: readonly Watcher[], read: () => void): void {
    try {
      read();
    } catch (error) {
      if (isLocked(error)) this.#seen = [];
      else for (const watcher of watchers) this.#end(watcher);
    }
  }

  #end(watcher: Watcher): void {
    this.#drop(watcher);
    watcher.end();
  }

  #drop(watcher: Watcher): void {
    this.#watchers.delete(watcher);
    if (this.#watchers.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
