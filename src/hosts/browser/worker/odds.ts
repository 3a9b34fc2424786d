import { type TaskKind, taskRunner } from '../../../api/odds/runner.ts';
import { builtIn } from '../../../built-in.ts';
import type { Task } from '../../../lab/tasks.ts';

export const oddsListener = (kind: TaskKind): ((task: Task) => void) =>
  taskRunner(kind, builtIn, (event) => postMessage(event));
