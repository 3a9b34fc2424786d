import type { Data } from '../../api/api.ts';
import type { LabResult, OddsFault, Progress } from '../../api/odds/api.ts';
import type { Language } from '../../language/message.ts';
import { labEvents } from '../odds/events.ts';

const LAST_RESORT = 10_000;

export interface Stage {
  readonly phase: 'solving' | 'done' | 'cancelled';
  /** Until the phase is `done` this is a simulated estimate, or with `stale` the answer to the question before. */
  readonly result?: LabResult;
  readonly stale?: boolean;
  readonly fault?: OddsFault;
  readonly progress?: Progress;
}

/** One question on its way through the lab's threads. */
export class Solve {
  readonly key: string;
  #stage: Stage;
  readonly #stop = new AbortController();
  readonly #watchers = new Set<() => void>();

  constructor(key: string, path: string, body: Data, language: Language, earlier?: LabResult) {
    this.key = key;
    this.#stage = { phase: 'solving', result: earlier, stale: true };
    void this.#follow(path, body, language);
  }

  readonly stage = (): Stage => this.#stage;

  readonly watch = (watcher: () => void): (() => void) => {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  };

  /** An estimate stays. */
  cancel(): void {
    this.#stop.abort();
    if (this.#stage.phase === 'solving') this.#reach({ phase: 'cancelled', result: this.#estimate() });
  }

  async #follow(path: string, body: Data, language: Language): Promise<void> {
    for await (const event of labEvents<LabResult>(path, body, language, this.#stop.signal)) {
      if ('found' in event) this.#reach({ phase: 'done', result: event.found });
      else if ('progress' in event) this.#reach({ ...this.#stage, progress: event.progress });
      else if ('estimate' in event) this.#reach({ ...this.#stage, result: event.estimate, stale: false });
      else if (event.fault.tooLarge && this.#stage.stale && body.question && !body.simulate)
        // Its thread ran out of memory or time before it could take a sample.
        return this.#follow(path, { ...body, simulate: LAST_RESORT }, language);
      else {
        // A fault with a place is in the question, so no estimate of it can be trusted.
        const result = event.fault.path.length === 0 ? this.#estimate() : undefined;
        this.#reach({
          phase: 'done',
          result,
          fault: result && event.fault.tooLarge ? undefined : event.fault,
        });
      }
    }
  }

  #estimate(): LabResult | undefined {
    return this.#stage.stale ? undefined : this.#stage.result;
  }

  #reach(stage: Stage): void {
    this.#stage = stage;
    for (const watcher of this.#watchers) watcher();
  }
}
