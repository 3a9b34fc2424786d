import { isRecord, valueAt } from '../../engine/data.ts';
import type { Rules } from '../../engine/rules.ts';
import { type Interim, runForecast, type Task } from '../../lab/tasks.ts';
import { Refusal } from '../../language/refusal.ts';
import { TooLarge } from '../../odds/limits.ts';
import { inFormWords } from '../steps/wording.ts';
import { WORKSHOP } from '../workshop/name.ts';
import type { Result } from './api.ts';
import { FAULTS } from './messages.ts';

export type TaskKind = 'forecast' | 'question';
export type ThreadEvent = Interim | Result;

/** Its steps come from a form, so its refusal must use the form's labels. */
function forecast(task: Task, rules: Rules): unknown {
  const steps = isRecord(task.input) && task.input.steps;
  const work = (): unknown => runForecast(task, rules);
  const named = Array.isArray(steps) && steps.every((step) => typeof step?.do === 'string');
  return named ? inFormWords(steps, rules, work) : work();
}

/** What a thread does with each task. One that could not load the table's rules gives the reason in their place. */
export function taskRunner(
  kind: TaskKind,
  loaded: Rules | Refusal,
  post: (event: ThreadEvent) => void,
): (task: Task) => void {
  const run = async (task: Task): Promise<unknown> => {
    if (loaded instanceof Refusal) throw loaded;
    if (task.name.startsWith(WORKSHOP)) {
      // Loaded late: play needs neither the YAML parser nor the checker.
      const { runWorkshop } = await import('../workshop/tasks.ts');
      return runWorkshop({ ...task, name: task.name.slice(WORKSHOP.length) }, loaded, forecast);
    }
    const rules = loaded.forScene(task.state.scene);
    if (kind === 'forecast') return forecast(task, rules);
    const { runQuestion } = await import('../../lab/questions.ts');
    return runQuestion(task, rules, post);
  };
  return async (task) => {
    try {
      post({ found: await run(task) });
    } catch (error) {
      const refusal =
        error instanceof Refusal ? error : new Refusal(FAULTS.crashed, { cause: String(error) });
      const tooLarge = error instanceof TooLarge;
      const fault = { message: refusal.say(task.language), path: refusal.path, tooLarge };
      const question = task.name === 'question' && valueAt(task.input, ['question']);
      if (!question || loaded instanceof Refusal) return post({ fault });
      // Loaded late, as the lab's reports are. Without it the fault is still told, in a script's words.
      const { inForms } = await import('../../lab/faults.ts').catch(() => ({ inForms: () => undefined }));
      const rules = loaded.forScene(task.state.scene);
      post({ fault: { ...fault, inForms: inForms(refusal, question, rules, task.language) } });
    }
  };
}
