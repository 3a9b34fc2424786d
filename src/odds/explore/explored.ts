import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { CharacterId } from '../../engine/state/state.ts';
import type { Path, Reason } from '../../language/refusal.ts';
import type { QuestionStep } from '../question/types.ts';
import type { Graph } from './graph.ts';

/** Every state that some of a question's characters can reach, ready to be solved. */
export interface Explored {
  readonly group: readonly CharacterId[];
  readonly graph: Graph;
  /** The nodes at which the run is over. */
  readonly ends: readonly number[];
  /** By step. */
  readonly refusals: readonly StepRefusals[];
  /** For each step, the fewest of its given faces that any run has left over. */
  readonly leftOver: ReadonlyMap<QuestionStep, number>;
  /** The value or the total of each `ask` at a head or an end. Those about characters outside the group are null. */
  answersAt(node: number): Scalar[];
}

/** Where a step was refused, by whom, and the first reason. */
export interface StepRefusals {
  /** Some run got past it unrefused. */
  passed: boolean;
  readonly by: Set<CharacterId | undefined>;
  /** With the share of each one's visits in which the step is tried. */
  readonly nodes: number[];
  readonly shares: number[];
  reason?: Reason & { readonly path?: Path };
}

export function noRefusals(): StepRefusals {
  return { passed: false, by: new Set(), nodes: [], shares: [] };
}
