import { type PlayedSteps, playSteps } from '../campaign/play-steps.ts';
import type { Faces } from '../dice/dice.ts';
import { offersFor } from '../engine/plan/offers.ts';
import type { Step } from '../engine/plan/step.ts';
import { EMPTY_STATE, type State } from '../engine/state/state.ts';
import { sheetsOf } from '../engine/state/status.ts';
import { Refusal } from '../language/refusal.ts';
import type { Trail } from './finding.ts';
import { errorFault } from './function-tester.ts';
import type { Probe } from './harness.ts';
import { Looping } from './loops.ts';

/** Of a step that never ends, these first faces are written into its script. */
const MOST_QUOTED = 20;

/** One campaign under a probe. */
export class Table {
  trail: Trail | undefined;
  #now: Pick<PlayedSteps, 'state' | 'lastId'> = { state: EMPTY_STATE, lastId: 0 };
  readonly #probe: Probe;

  constructor(probe: Probe) {
    this.#probe = probe;
  }

  get state(): State {
    return this.#now.state;
  }

  /** Returns whether the step was played. `closely` also takes every reading of the sheets that it changed. */
  play(step: Step, faces: Faces, closely: boolean): boolean {
    const probe = this.#probe;
    const { rules, notebook } = probe;
    const trail = { step, before: this.trail };
    const dice: number[] = [];
    const steered: Faces = (die) => {
      const face = Math.min(die.sides, probe.steering.shift() ?? faces(die));
      dice.push(face);
      return face;
    };
    notebook.trail = trail;
    probe.steering = [];
    try {
      probe.watchdog.run(() => {
        const after = playSteps([step], this.#now, rules, { faces: steered });
        this.#look(after.state, closely);
        [this.#now, this.trail] = [after, trail];
      });
      return true;
    } catch (error) {
      if (error instanceof Looping) {
        dice.splice(MOST_QUOTED);
        throw Object.assign(error, { trail });
      }
      if (error instanceof Refusal) notebook.refusals.set(step.do, error);
      else notebook.note([], errorFault(error));
      return false;
    } finally {
      if (dice.length > 0) trail.step = { ...step, dice };
    }
  }

  /** Plays a step, and takes it back. */
  rehearse(step: Step, faces: Faces): void {
    const before = [this.#now, this.trail] as const;
    this.play(step, faces, false);
    [this.#now, this.trail] = before;
  }

  #look(state: State, closely: boolean): void {
    const { book, rules, observer, twins, notebook } = this.#probe;
    for (const character of state.characters.filter((each) => !this.state.characters.includes(each))) {
      const open = sheetsOf(character, state.scene, rules.rulebooks).find(
        (each) => each.book.name === book.name,
      );
      if (!open) continue;
      if (closely) {
        observer.read(open.sheet, open.context);
        offersFor(character, state, rules);
      }
      observer.glance(open.sheet);
      const fault = twins.meet(open.sheet, open.context, notebook.trail);
      if (fault) notebook.note(['key'], fault);
    }
  }
}
