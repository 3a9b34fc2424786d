import { isRecord } from '../../engine/data.ts';
import type { Rules } from '../../engine/rules.ts';
import { runForecast, runQuestion, type Task } from '../../lab/tasks.ts';
import { Refusal } from '../../language/refusal.ts';
import { TooLarge } from '../../odds/limits.ts';
import { inFormWords } from '../steps/wording.ts';
import type { Progress, Result } from './api.ts';
import { FAULTS } from './messages.ts';

export type TaskKind = 'forecast' | 'question';
export type ThreadEvent = { readonly progress: Progress } | Result;

/** What a thread does with each task. One that could not load the table's rules gives the reason in their place. */
export function taskRunner(
  kind: TaskKind,
  loaded: Rules | Refusal,
  post: (event: ThreadEvent) => void,
): (task: Task) => void {
  const run = (task: Task): unknown => {
    if (loaded instanceof Refusal) throw loaded;
    const rules = loaded.forScene(task.state.scene);
    if (kind === 'question') return runQuestion(task, rules, (progress) => post({ progress }));
    // A forecast's steps come from a form, so its refusal must use the form's labels.
    const steps = isRecord(task.input) && task.input.steps;
    const forecast = (): unknown => runForecast(task, rules);
    const named = Array.isArray(steps) && steps.every((step) => typeof step?.do === 'string');
    return named ? inFormWords(steps, rules, forecast) : forecast();
  };
  return (task) => {
    try {
      post({ found: run(task) });
    } catch (error) {
      const refusal =
        error instanceof Refusal ? error : new Refusal(FAULTS.crashed, { cause: String(error) });
      const tooLarge = error instanceof TooLarge;
      post({ fault: { message: refusal.say(task.language), path: refusal.path, tooLarge } });
    }
  };
}
