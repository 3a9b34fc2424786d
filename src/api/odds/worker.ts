/** A thread that carries out one task at a time, under the same rules as the table. */

import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { builtIn } from '../../built-in.ts';
import { isRecord } from '../../engine/data.ts';
import { modifiedAt } from '../../hosts/node/odds/threads.ts';
import { loadRules } from '../../hosts/node/rulebook-files.ts';
import { runForecast, runQuestion, type Task } from '../../lab/tasks.ts';
import { format } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { TooLarge } from '../../odds/limits.ts';
import { inFormWords } from '../steps/wording.ts';
import type { Progress, Result } from './api.ts';
import { FAULTS } from './messages.ts';

export interface WorkerSetup {
  readonly job: 'preview' | 'study';
  /** With the time at which each was last changed when the table loaded it. */
  readonly rulebookFiles: readonly { readonly path: string; readonly modified: number }[];
}
export type WorkerEvent = { readonly progress: Progress } | Result;

const { job, rulebookFiles } = workerData as WorkerSetup;
const port = parentPort as MessagePort;
const post = (event: WorkerEvent): void => port.postMessage(event);
const edited = rulebookFiles.find(({ path, modified }) => modifiedAt(path) !== modified);
const rules = await loadRules(edited ? [] : rulebookFiles.map(({ path }) => path), builtIn);

/** A preview's steps come from a form, so its refusal must use the form's labels. */
function carryOut(task: Task): unknown {
  if (job === 'study') return runQuestion(task, rules, (progress) => post({ progress }));
  const steps = isRecord(task.input) && task.input.steps;
  const preview = (): unknown => runForecast(task, rules);
  return Array.isArray(steps) ? inFormWords(steps, rules, preview) : preview();
}

port.on('message', (task: Task) => {
  try {
    if (edited) throw new Refusal(FAULTS.edited, { file: edited.path });
    post({ found: carryOut(task) });
  } catch (error) {
    const refused = error instanceof Refusal;
    const message = refused
      ? error.say(task.language)
      : format(FAULTS.crashed, task.language, { cause: String(error) });
    post({ fault: { message, path: refused ? error.path : [], tooLarge: error instanceof TooLarge } });
  }
});
