/** A thread that carries out one task at a time, under the same rules as the table. */
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { builtIn } from '../../built-in.ts';
import { type Task, Workbench } from '../../lab/tasks.ts';
import { format } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { TooLarge } from '../../odds/limits.ts';
import { loadRules } from '../../store/rulebook-files.ts';
import type { Headway, Result } from './api.ts';
import { FAULTS } from './messages.ts';

export interface WorkerSetup {
  readonly job: 'preview' | 'study';
  readonly rulebookFiles: readonly string[];
}
export type WorkerEvent = { readonly headway: Headway } | Result;

const { job, rulebookFiles } = workerData as WorkerSetup;
const port = parentPort as MessagePort;
const post = (event: WorkerEvent): void => port.postMessage(event);
const workbench = new Workbench(await loadRules(rulebookFiles, builtIn));

port.on('message', (task: Task) => {
  try {
    post({ found: workbench[job](task, (headway) => post({ headway })) });
  } catch (error) {
    const refused = error instanceof Refusal;
    const message = refused
      ? error.say(task.language)
      : format(FAULTS.crashed, task.language, { cause: String(error) });
    post({ fault: { message, path: refused ? error.path : [], tooLarge: error instanceof TooLarge } });
  }
});
