import type { Dice } from '../../dice/dice.ts';
import type { Data } from '../../engine/data.ts';
import type { Move } from '../../engine/plan/plan.ts';
import { type Run, runMove } from '../../engine/play/move.ts';
import type { Scene } from '../../engine/state/state.ts';
import { within } from '../../language/refusal.ts';
import { choosingBy } from '../question/choosing.ts';
import { silentRun } from '../question/silent-run.ts';
import type { Question, QuestionStep } from '../question/types.ts';
import type { CharacterStates } from './characters.ts';

const NONE = new Int32Array(0);

/**
 * One move on one character, with its amounts rolled. What it does then depends only on their state and the dice, so
 * it can be remembered. Every step that makes the same move shares it: each foe's blow, and each turn's end.
 */
export class InternedMove {
  readonly id: number;
  /** The character's place. */
  readonly who: number;
  readonly states: CharacterStates;
  readonly move: Move;
  readonly rolled: Data;
  readonly step: QuestionStep;
  /** For the simulator: by state, where its rolls start in the `RollTree`. */
  roots = NONE;
  private readonly scene: Scene;

  constructor(
    id: number,
    who: number,
    states: CharacterStates,
    { move, rolled, step, scene }: { move: Move; rolled: Data; step: QuestionStep; scene: Scene },
  ) {
    this.id = id;
    this.who = who;
    this.states = states;
    this.move = states.codec.sliced(move);
    this.rolled = rolled;
    this.step = step;
    this.scene = scene;
  }

  runWith(dice: Dice): Run {
    return runOf(this.states.codec.question, this.step, this.scene, [], () => dice);
  }

  /** Runs the real rule, and any links that it sets off. */
  after(code: number, dice: Dice): number {
    const { states, move, rolled } = this;
    return within(this.step.path, () =>
      states.codeOf(runMove(states.characterOf(code), move, rolled, this.runWith(dice))),
    );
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
  return { ...silentRun(question, scene, given, dice), choose: choosingBy(question, step.answers, scene) };
}
