import type { Step } from '../engine/plan/step.ts';
import type { Message, Translated, Values } from '../language/message.ts';
import type { Path, Refusal } from '../language/refusal.ts';

export type FaultKind =
  /** Randomness that does not come from the dice. */
  | 'chance'
  /** A change to something that was only lent. */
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
  /** How many times a rule was run, counting every fall of its dice. */
  readonly runs: number;
  /** The actions and moments that no campaign reached. Nothing is known about them. */
  readonly untried: readonly string[];
  readonly findings: readonly Finding[];
}

/** A campaign's latest step, which knows those before it. Its dice are written in once it has been played. */
export interface Trail {
  step: Step;
  readonly before: Trail | undefined;
}

export function stepsOf(trail: Trail | undefined): Step[] {
  const steps: Step[] = [];
  for (let at = trail; at; at = at.before) steps.push(at.step);
  return steps.reverse();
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
  /** How the other sheet with the same key came about. */
  readonly twin?: Trail;
}

export interface Sighting extends Fault {
  readonly path: Path;
  readonly trail: Trail | undefined;
}

/** Takes down each fault the first time that it is seen. */
export class Notebook {
  readonly sightings = new Map<string, Sighting>();
  /** The step that is being played. */
  trail: Trail | undefined;
  /** Why each kind of step was refused last. */
  readonly refusals = new Map<string, Refusal>();

  /** Returns whether the fault is new. */
  note(path: Path, fault: Fault, trail = this.trail): boolean {
    // One missing message, or one missing part of a key, shows in many rules.
    const signature = [fault.kind, fault.about ?? path.join('.')].join(' ');
    if (this.sightings.has(signature)) return false;
    this.sightings.set(signature, { ...fault, path, trail });
    return true;
  }

  has(kind: FaultKind): boolean {
    return [...this.sightings.values()].some((each) => each.kind === kind);
  }
}
