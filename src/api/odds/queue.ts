import { Worker } from 'node:worker_threads';
import { packaged } from '../../hosts/node/package.ts';
import type { Task } from '../../lab/tasks.ts';
import { format, type Message, type Values } from '../../language/message.ts';
import type { Progress, Result } from './api.ts';
import { FAULTS } from './messages.ts';
import type { WorkerEvent, WorkerSetup } from './worker.ts';

const WORKER = packaged('dist/api/odds/worker.js');
/** A cancelled task may run on this long, since most end sooner than a new thread would start. */
const GRACE_MS = 500;

export interface LaneLimits {
  readonly threads: number;
  readonly waiting: number;
  readonly megabytes: number;
  readonly seconds: number;
  /** A thread with nothing to do gives its memory back after this long. */
  readonly idleSeconds: number;
}

interface Job {
  readonly task: Task;
  tell?(progress: Progress): void;
  finish(result: Result): void;
}

interface Thread {
  readonly worker: Worker;
  job?: Job;
  /** When it runs out, the thread is ended. */
  timer?: NodeJS.Timeout;
}

/** A queue of tasks, and the few threads that take them in turn. */
export class Lane {
  readonly #setup: WorkerSetup;
  readonly #limits: LaneLimits;
  readonly #threads = new Set<Thread>();
  readonly #waiting = new Set<Job>();

  constructor(setup: WorkerSetup, limits: LaneLimits) {
    this.#setup = setup;
    this.#limits = limits;
  }

  run(task: Task, cancelled: AbortSignal, tell?: Job['tell']): Promise<Result> {
    return new Promise((finish) => {
      const job = { task, tell, finish };
      if (cancelled.aborted) return fail(job, FAULTS.stopped);
      if (this.#waiting.size >= this.#limits.waiting) return fail(job, FAULTS.busy);
      cancelled.addEventListener('abort', () => this.#cancel(job));
      this.#waiting.add(job);
      this.#dispatch();
    });
  }

  async close(): Promise<void> {
    for (const job of this.#waiting) this.#cancel(job);
    await Promise.all([...this.#threads].map((thread) => this.#end(thread, FAULTS.stopped)));
  }

  #dispatch(): void {
    const { threads, seconds } = this.#limits;
    for (const job of this.#waiting) {
      const idle = [...this.#threads].find((each) => !each.job);
      const thread = idle ?? (this.#threads.size < threads ? this.#start() : undefined);
      if (!thread) return;
      this.#waiting.delete(job);
      thread.job = job;
      this.#endAfter(thread, seconds * 1000);
      thread.worker.postMessage(job.task);
    }
  }

  #start(): Thread {
    const { megabytes, idleSeconds } = this.#limits;
    const worker = new Worker(WORKER, {
      workerData: this.#setup,
      resourceLimits: { maxOldGenerationSizeMb: megabytes },
    });
    const thread: Thread = { worker };
    worker.on('message', (event: WorkerEvent) => {
      if ('progress' in event) return thread.job?.tell?.(event.progress);
      thread.job?.finish(event);
      thread.job = undefined;
      this.#endAfter(thread, idleSeconds * 1000);
      this.#dispatch();
    });
    worker.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const fault = code === 'ERR_WORKER_OUT_OF_MEMORY' ? FAULTS.memory : FAULTS.crashed;
      this.#end(thread, fault, { megabytes, cause: message });
    });
    worker.on('exit', (code) => this.#end(thread, FAULTS.crashed, { cause: `exit ${code}` }));
    this.#threads.add(thread);
    return thread;
  }

  #cancel(job: Job): void {
    fail(job, FAULTS.stopped);
    this.#waiting.delete(job);
    for (const thread of this.#threads) if (thread.job === job) this.#endAfter(thread, GRACE_MS);
  }

  #endAfter(thread: Thread, ms: number): void {
    clearTimeout(thread.timer);
    thread.timer = setTimeout(
      () => this.#end(thread, FAULTS.slow, { seconds: this.#limits.seconds }),
      ms,
    ).unref();
  }

  /** A solve never yields, so the only way to stop one is to end its thread. */
  async #end(thread: Thread, why: Message, values?: Values): Promise<void> {
    if (!this.#threads.delete(thread)) return;
    clearTimeout(thread.timer);
    if (thread.job) fail(thread.job, why, values);
    this.#dispatch();
    await thread.worker.terminate();
  }
}

function fail({ task, finish }: Job, why: Message, values?: Values): void {
  const tooLarge = why === FAULTS.memory || why === FAULTS.slow;
  finish({ fault: { message: format(why, task.language, values), path: [], tooLarge } });
}
