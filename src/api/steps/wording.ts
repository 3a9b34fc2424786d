import { Describer } from '../../engine/explain/describe.ts';
import { labelled } from '../../engine/explain/labelled.ts';
import type { Step } from '../../engine/plan/step.ts';
import { causeOf } from '../../engine/rulebook/misuse.ts';
import type { Rules } from '../../engine/rules.ts';
import { Refusal } from '../../language/refusal.ts';
import { FileFault } from '../ledger/fault.ts';
import { REFUSALS } from '../messages.ts';

/** Runs `work` on a form's steps. A refusal comes out in the form's labels, and says which row of a table it means. */
export function inFormWords<T>(steps: readonly Step[], rules: Rules, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof FileFault) throw error;
    const refusal = labelled(error, steps, rules);
    const [step, path] =
      steps.length > 1 ? [steps[Number(error.path[0])], error.path.slice(1)] : [steps[0], error.path];
    const nested = rules.configurables.find(({ name }) => name === path[0]);
    const owner = nested ?? rules.step(step?.do ?? '')?.book;
    const inner = nested ? path.slice(1) : path;
    if (!owner || inner.length < 2 || inner[0] === 'who') throw refusal;

    // The last part is the field itself, which most refusals name.
    const place = new Describer(rules.catalog, owner.name).label(
      'field' in (error.reason.values ?? {}) && typeof inner.at(-1) === 'string' ? inner.slice(0, -1) : inner,
    );
    throw new Refusal(REFUSALS.at, { place, cause: causeOf(refusal) }, error.path);
  }
}
