import type { Interim, Task } from '../../lab/tasks.ts';
import { format, type Message, type Values } from '../../language/message.ts';
import type { Reason } from '../../language/refusal.ts';
import type { Result } from './api.ts';
import { FAULTS } from './messages.ts';
import type { TaskKind, ThreadEvent } from './runner.ts';

/** A cancelled task may run on this long, since most end sooner than a new thread would start. */
const GRACE_MS = 500;

/** docs/lab.md lists these. A thread that has had nothing to do for `idleSeconds` gives its memory back. */
const LIMITS = {
  forecast: { threads: 1, waiting: 200, megabytes: 512, seconds: 20, idleSeconds: 3600 },
  question: { threads: 2, waiting: 8, megabytes: 1024, seconds: 600, idleSeconds: 120 },
};
type QueueLimits = (typeof LIMITS)[TaskKind];

/** Starts a worker that hands each message to a `taskRunner`. It is limited to `megabytes`, if the host can do that. */
export type StartThread = (
  setup: { readonly kind: TaskKind; readonly megabytes: number },
  onEvent: (event: ThreadEvent) => void,
  onFailure: (why: Reason) => void,
) => { postMessage(task: Task): void; terminate(): unknown };

interface Job {
  readonly task: Task;
  tell?(interim: Interim): void;
  finish(result: Result): void;
}

interface Thread {
  readonly worker: ReturnType<StartThread>;
  job?: Job;
  /** When it runs out, the thread is ended. */
  timer?: ReturnType<typeof setTimeout>;
}

/** A queue of tasks, and the few threads that take them in turn. None starts before it is needed. */
export class TaskQueue {
  readonly #kind: TaskKind;
  readonly #startThread: StartThread;
  readonly #limits: QueueLimits;
  readonly #threads = new Set<Thread>();
  readonly #waiting = new Set<Job>();

  constructor(kind: TaskKind, startThread: StartThread, limits: QueueLimits = LIMITS[kind]) {
    this.#kind = kind;
    this.#startThread = startThread;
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
    const onEvent = (event: ThreadEvent): unknown => {
      if ('progress' in event || 'estimate' in event) return thread.job?.tell?.(event);
      thread.job?.finish(event);
      thread.job = undefined;
      this.#endAfter(thread, idleSeconds * 1000);
      this.#dispatch();
    };
    const onFailure = ({ message, values }: Reason): unknown => this.#end(thread, message, values);
    const thread: Thread = { worker: this.#startThread({ kind: this.#kind, megabytes }, onEvent, onFailure) };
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
    thread.timer = setTimeout(() => this.#end(thread, FAULTS.slow, { seconds: this.#limits.seconds }), ms);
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
