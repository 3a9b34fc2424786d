import type { Dice } from '../../dice/dice.ts';
import type { Data } from '../../engine/data.ts';
import type { Move } from '../../engine/plan/plan.ts';
import { type Run, runMove } from '../../engine/play/move.ts';
import type { Scene } from '../../engine/state/state.ts';
import { within } from '../../language/refusal.ts';
import type { Branches } from '../explore/branches.ts';
import { SheetTransitions } from '../explore/transitions.ts';
import { choosingBy } from '../question/choosing.ts';
import { silentRun } from '../question/silent-run.ts';
import type { Question, QuestionStep } from '../question/types.ts';
import type { CharacterStates } from './characters.ts';

/** A move with its amounts rolled, and all else that it depends on beside a state and the dice. */
export interface BoundMove {
  readonly move: Move;
  readonly rolled: Data;
  readonly step: QuestionStep;
  readonly scene: Scene;
}

/** One move on one character's states. Every step that makes the same move shares it: each foe's blow, and each turn's end. */
export class InternedMove {
  readonly id: number;
  readonly states: CharacterStates;
  readonly #bound: BoundMove;
  /** Good only for the branches that it was made with. */
  #bySheet: { readonly branches: Branches; readonly transitions: SheetTransitions | undefined } | undefined;

  constructor(id: number, states: CharacterStates, bound: BoundMove) {
    this.id = id;
    this.states = states;
    this.#bound = { ...bound, move: states.codec.sliced(bound.move) };
  }

  /** Runs the real rule once, and any links that it sets off. */
  after(code: number, dice: Dice): number {
    const { states } = this;
    const { move, rolled, step } = this.#bound;
    states.wholeRuns++;
    return within(step.path, () =>
      states.codeOf(runMove(states.characterOf(code), move, rolled, this.#run(dice))),
    );
  }

  /** The same, down every branch. */
  everyWay(code: number, branches: Branches, arrive: (code: number, chance: number) => void): void {
    const { states } = this;
    const [transitions, parts] = [this.#transitions(branches), states.partsOf(code)];
    const found = states.interning && transitions?.from(parts);
    if (!transitions || !found) {
      do arrive(this.after(code, branches), branches.chance);
      while (branches.next());
      return;
    }
    for (let index = 0; index < found.count; index++) {
      parts[transitions.sheets.offset] = found.ids[index] as number;
      arrive(states.codeOfParts(parts), found.chances[index] as number);
    }
  }

  #run(dice: Dice): Run {
    return runOf(this.states.codec.question, this.#bound.step, this.#bound.scene, [], () => dice);
  }

  #transitions(branches: Branches): SheetTransitions | undefined {
    if (this.#bySheet?.branches === branches) return this.#bySheet.transitions;
    const { move, rolled } = this.#bound;
    const outcomes = { count: 0, ids: [], chances: [] };
    const options = { codec: this.states.codec, run: this.#run(branches), branches, outcomes, recurs: false };
    const serves = move.book && SheetTransitions.serves(move, options.run);
    this.#bySheet = {
      branches,
      transitions: serves ? new SheetTransitions(move, rolled, options) : undefined,
    };
    return this.#bySheet.transitions;
  }
}

/** How a step is run in a scene, with its choices settled. */
export function runOf(
  question: Question,
  step: QuestionStep,
  scene: Scene,
  given: number[],
  dice: () => Dice,
): Run {
  return Object.assign(silentRun(question, scene, given, dice), {
    choose: choosingBy(question, step.answers, scene),
  });
}
