import { type PlayedSteps, playSteps } from '../campaign/play-steps.ts';
import type { Faces } from '../dice/dice.ts';
import { printedOn } from '../dice/expression.ts';
import { offersFor } from '../engine/plan/offers.ts';
import type { Step } from '../engine/plan/step.ts';
import type { Chooser } from '../engine/play/choices.ts';
import type { Option } from '../engine/rulebook/choice.ts';
import { EMPTY_STATE, type State } from '../engine/state/state.ts';
import { sheetsOf } from '../engine/state/status.ts';
import { Refusal } from '../language/refusal.ts';
import { errorFault } from './faults.ts';
import type { Harness } from './harness.ts';
import { Looping } from './loops.ts';

/** Of a step that never ends, these first faces and answers are written into its script. */
const MOST_QUOTED = 20;

/** The dice and the answers for one step. */
export interface StepSupplies {
  readonly faces: Faces;
  readonly chooser: Chooser;
}

/** One campaign, played on a harness. */
export class TestCampaign {
  #now: Pick<PlayedSteps, 'state' | 'lastId'> = { state: EMPTY_STATE, lastId: 0 };
  #steps: readonly Step[] = [];
  readonly #harness: Harness;

  constructor(harness: Harness) {
    this.#harness = harness;
  }

  get state(): State {
    return this.#now.state;
  }

  /** Returns whether the step was played. `thorough` also takes every reading of the sheets that it changed. */
  play(step: Step, supplies: StepSupplies, thorough: boolean): boolean {
    const harness = this.#harness;
    const { rules, log } = harness;
    const steps = [...this.#steps, step];
    const dice: number[] = [];
    const answers: Record<string, Option[]> = {};
    const faces: Faces = (die) => {
      const face = Math.min(die.sides, harness.forced.faces.shift() ?? supplies.faces(die));
      dice.push(printedOn(die, face));
      return face;
    };
    const chooser: Chooser = (choice, told) => {
      const wanted = harness.forced.answers.shift() ?? supplies.chooser(choice, told);
      const answer = choice.options.find(({ option }) => option === wanted)?.option ?? choice.default;
      answers[choice.id] ??= [];
      answers[choice.id]?.push(answer);
      return answer;
    };
    log.steps = steps;
    harness.forced = { faces: [], answers: [] };
    try {
      harness.watchdog.run(() => {
        const after = playSteps([step], this.#now, rules, { faces, chooser });
        this.#testSheets(after.state, thorough);
        [this.#now, this.#steps] = [after, steps];
      });
      return true;
    } catch (error) {
      if (error instanceof Looping) {
        for (const list of [dice, ...Object.values(answers)]) list.splice(MOST_QUOTED);
        throw Object.assign(error, { steps });
      }
      if (error instanceof Refusal) log.refusals.set(step.do, error);
      else log.note([], errorFault(error));
      return false;
    } finally {
      // In place, since the faults that this step has shown hold the list already.
      steps[steps.length - 1] = {
        ...step,
        ...(dice.length > 0 && { dice }),
        ...(Object.keys(answers).length > 0 && { answers }),
      };
    }
  }

  playAndUndo(step: Step, supplies: StepSupplies): void {
    const before = [this.#now, this.#steps] as const;
    this.play(step, supplies, false);
    [this.#now, this.#steps] = before;
  }

  #testSheets(state: State, thorough: boolean): void {
    const { book, rules, functions, keys, log } = this.#harness;
    for (const character of state.characters.filter((each) => !this.state.characters.includes(each))) {
      const open = sheetsOf(character, state.scene, rules.rulebooks).find(
        (each) => each.book.name === book.name,
      );
      if (!open) continue;
      if (thorough) {
        functions.testReadings(open.sheet, open.context);
        offersFor(character, state, rules);
      }
      functions.testSheet(open.sheet);
      log.note(['key'], keys.add(open.sheet, open.context, log.steps));
    }
  }
}
