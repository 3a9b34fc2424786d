import type { Step } from '../engine/plan/step.ts';
import type { Rulebook } from '../engine/rulebook/definition.ts';
import type { Link } from '../engine/rulebook/link.ts';
import { wrapped } from '../engine/rulebook/wrap.ts';
import { Rules } from '../engine/rules.ts';
import { type Path, Refusal } from '../language/refusal.ts';
import { FAULTS } from './messages.ts';

/** Runs `work`, and interrupts it after so many seconds. Returns whether it came to an end by itself. */
export type TimeLimit = (work: () => void, seconds: number) => boolean;

/** An ordinary step takes milliseconds, with all its branches. */
const SECONDS = 5;

/** Ends the whole check, since every replay would loop as well. */
export class Looping extends Refusal {
  steps: readonly Step[] | undefined;
}

/** Knows whose code is running, so that a loop can be named. */
export class Watchdog {
  /** The function that was called last and has not returned. */
  running: Path = [];
  readonly #limit: TimeLimit | undefined;

  constructor(limit: TimeLimit | undefined) {
    this.#limit = limit;
  }

  watching({ rulebooks, links }: Rules, name: string): Rules {
    return new Rules(
      rulebooks.map((book) => (book.name === name ? this.#watched(book, []) : book)),
      links.map((link) => this.#watched(link, ['links', link.name])),
    );
  }

  run(work: () => void): void {
    if (!this.#limit) work();
    else if (!this.#limit(work, SECONDS)) throw new Looping(FAULTS.loops, { seconds: SECONDS });
  }

  #watched<Part extends Rulebook | Link>(part: Part, prefix: Path): Part {
    return wrapped(part, (code, inner) => {
      const path = [...prefix, ...inner];
      return (...args) => {
        this.running = path;
        const result = code(...args);
        this.running = [];
        return result;
      };
    });
  }
}
