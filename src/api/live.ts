import type { Context } from 'hono';
import type { Language } from '../language/message.ts';
import type { Channel, Host } from './host.ts';
import { isLocked } from './ledger/fault.ts';
import { languageIn } from './request.ts';

/** How often to look for a step that another program has made. */
const POLL_MS = 200;

/** Makes a value the first time that its name is asked for, so that pages share the work of one update. */
export type Memo = <T>(name: string, make: () => T) => T;

export function newMemo(): Memo {
  const made = new Map<string, unknown>();
  return <T>(name: string, make: () => T): T => {
    if (!made.has(name)) made.set(name, make());
    return made.get(name) as T;
  };
}

/** One open page. */
interface Watcher extends Channel {
  /** Watchers with the same audience and language share one rendering. */
  readonly audience: string;
  readonly language: Language;
  render(memo: Memo): string;
}

/** Keeps open pages up to date. A page hears nothing unless its own view has changed. */
export class LiveViews {
  readonly #version: () => readonly unknown[];
  /** Each watcher, and what it was last sent. */
  readonly #watchers = new Map<Watcher, string>();
  #seen: readonly unknown[] = [];
  #timer: ReturnType<typeof setInterval> | undefined;

  /** Views are rendered again whenever any part of `version` is no longer the same value. */
  constructor(version: () => readonly unknown[]) {
    this.#version = version;
  }

  /** Sends the current view at once, and each new one after. Returns the way to stop. */
  watch(watcher: Watcher): () => void {
    const view = watcher.render(newMemo());
    this.#watchers.set(watcher, view);
    // This view may be newer than the version last seen, and the campaign could yet return to that one.
    this.#seen = [];
    watcher.send(view);
    this.#timer ??= setInterval(() => this.refresh(), POLL_MS);
    return () => this.#drop(watcher);
  }

  /** Answers a request with the view, and keeps it up to date if the request asks for that. */
  respond(context: Context, host: Host, audience: string, view: (memo: Memo) => unknown): unknown {
    const render = (memo: Memo): string => JSON.stringify(view(memo));
    const watcher = { audience, language: languageIn(context), render };
    return host.upgrade(context, (channel) => this.watch({ ...watcher, ...channel })) ?? view(newMemo());
  }

  /** How many pages an audience has open. */
  count(audience: string): number {
    return [...this.#watchers.keys()].filter((each) => each.audience === audience).length;
  }

  refresh(memo: Memo = newMemo()): void {
    if (this.#watchers.size === 0) return;
    this.#tryFor([...this.#watchers.keys()], () => {
      const version = this.#version();
      if (version.every((part, index) => part === this.#seen[index])) return;
      this.#seen = version;
      for (const watcher of this.#watchers.keys()) this.#tryFor([watcher], () => this.#update(watcher, memo));
    });
  }

  close(): void {
    for (const watcher of this.#watchers.keys()) this.#end(watcher);
  }

  #update(watcher: Watcher, memo: Memo): void {
    const view = memo(`${watcher.audience} ${watcher.language}`, () => watcher.render(memo));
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
