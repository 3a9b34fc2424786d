/** How often to look for a step that another program has made. */
const POLL_MS = 200;

/** One open page. */
export interface Watcher {
  /** Watchers with the same audience share one rendering. */
  readonly audience: string;
  render(): string;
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
    const view = watcher.render();
    this.#watchers.set(watcher, view);
    watcher.send(view);
    this.#timer ??= setInterval(() => this.refresh(), POLL_MS);
    return () => this.#drop(watcher);
  }

  refresh(): void {
    if (this.#watchers.size === 0) return;
    try {
      const version = this.#version();
      if (version.every((part, index) => part === this.#seen[index])) return;
      this.#seen = version;
      const rendered = new Map<string, string>();
      for (const [watcher, sent] of this.#watchers) {
        const view = rendered.get(watcher.audience) ?? watcher.render();
        rendered.set(watcher.audience, view);
        if (view === sent) continue;
        this.#watchers.set(watcher, view);
        watcher.send(view);
      }
    } catch {
      // The file cannot be read now. Each page reconnects, and is told why then.
      this.close();
    }
  }

  close(): void {
    for (const watcher of this.#watchers.keys()) {
      this.#drop(watcher);
      watcher.end();
    }
  }

  #drop(watcher: Watcher): void {
    this.#watchers.delete(watcher);
    if (this.#watchers.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#seen = [];
  }
}
