import type { Step } from '../engine/plan/step.ts';
import type { Message, Translated, Values } from '../language/message.ts';
import type { Path, Refusal } from '../language/refusal.ts';

export type FaultKind =
  /** Randomness that does not come from the dice. */
  | 'chance'
  /** A change to something that may only be read. */
  | 'input'
  /** Two sheets with one key and different futures. */
  | 'key'
  /** A sheet outside its schema, or a copy that is not one. */
  | 'sheet'
  /** A rule that depends on whether `say` or `emit` is there. */
  | 'listener'
  | 'message'
  | 'reading'
  | 'link'
  /** Code that does not come to an end. */
  | 'loop'
  /** An action that no campaign could take. */
  | 'unreached'
  | 'error';

export interface Finding {
  readonly kind: FaultKind;
  /** The part of the definition, such as `actions.hit.rule`. */
  readonly at: string;
  readonly text: Translated;
  /** Scripts whose last step shows it. A fault of the key may need two, one for each sheet. */
  readonly scripts: readonly { readonly steps: readonly Step[] }[];
}

export interface Report {
  readonly rulebook: string;
  readonly seed: number;
  readonly campaigns: number;
  readonly steps: number;
  /** How many times a rule was run, counting every branch of its dice. */
  readonly runs: number;
  /** The actions, moments and rules for others that no campaign reached. Nothing is known about them. */
  readonly untried: readonly string[];
  readonly findings: readonly Finding[];
}

/** What is wrong, before it is known where. */
export interface Fault {
  readonly kind: FaultKind;
  readonly message: Message;
  readonly values?: Values;
  /** Tells faults of one kind in one place apart. */
  readonly about?: string;
  /** What was thrown, which may know its line. */
  readonly error?: unknown;
  /** The steps that made the other sheet with the same key. */
  readonly otherSteps?: readonly Step[];
}

export interface LocatedFault extends Fault {
  readonly path: Path;
  /** The steps that led to it, if a campaign did. */
  readonly steps?: readonly Step[];
}

/** Takes down each fault the first time that it is seen. */
export class FaultLog {
  /** The campaign so far, up to the step that is being played. */
  steps: readonly Step[] = [];
  /** Why each step was refused last, by its `do`. */
  readonly refusals = new Map<string, Refusal>();
  readonly #faults = new Map<string, LocatedFault>();

  get faults(): LocatedFault[] {
    return [...this.#faults.values()];
  }

  /** Returns whether there is a fault, and a new one. */
  note(path: Path, fault: Fault | undefined, steps = this.steps): boolean {
    if (!fault) return false;
    // One missing message, or one missing part of a key, shows in many rules.
    const signature = [fault.kind, fault.about ?? path.join('.')].join(' ');
    if (this.#faults.has(signature)) return false;
    this.#faults.set(signature, { ...fault, path, steps });
    return true;
  }

  has(kind: FaultKind): boolean {
    return this.faults.some((each) => each.kind === kind);
  }
}
