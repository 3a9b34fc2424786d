/** Simulated answers to show while a slow question is being solved, and to keep if it proves too large. */

import { Refusal } from '../language/refusal.ts';
import type { AskOptions, Comparison } from '../odds/index.ts';
import { TooLarge } from '../odds/limits.ts';

/** An answer that comes sooner than this is never preceded by a rougher one. */
const PATIENCE_MS = 500;
/** The runs of each sample in turn. None past the second is begun if it would take too long. */
const SIZES = [100, 1000, 5000, 20_000, 100_000];
const LONGEST_MS = 15_000;
/** Most of a sample's first moments go on warming up, so its pace is not judged by them. */
const WARM_UP_MS = 200;

type Answering = (options: Pick<AskOptions, 'simulate' | 'progress'>) => Comparison;
type Reached = Parameters<NonNullable<AskOptions['progress']>>[0];

/** Ends a sample that would take longer than what it stands in for. */
class Overtaken extends Error {}

/** Ever larger samples of one question. */
export class Samples {
  last: Comparison | undefined;
  #sizes: number[];
  #taken: { runs: number; ms: number } | undefined;
  readonly #answer: Answering;
  readonly #longest: number;

  constructor(answer: Answering, most: number, longestMs: number) {
    this.#answer = answer;
    this.#longest = longestMs;
    this.#sizes = SIZES.filter((runs) => runs <= most);
  }

  /** The size of the next one, if there is one worth waiting for. */
  get runs(): number | undefined {
    return this.#sizes[0];
  }

  take(progress?: AskOptions['progress']): Comparison {
    const [runs = 0, ...larger] = this.#sizes;
    const started = performance.now();
    this.last = this.#answer({ simulate: runs, progress });
    const ms = performance.now() - started;
    // Much of a sample's time is the same whatever its size, so the cost of a run shows only between two of them.
    const each = this.#taken ? Math.max(0, ms - this.#taken.ms) / (runs - this.#taken.runs) : undefined;
    this.#sizes =
      each === undefined ? larger : larger.filter((size) => ms + (size - runs) * each <= this.#longest);
    this.#taken = { runs, ms };
    return this.last;
  }
}

/**
 * Answers exactly, or by `simulate` runs. A solve never yields, so the samples are taken inside its reports of progress,
 * and it gets twice the last sample's time before the next: one thread serves both, and ending it cancels both.
 */
export function withEstimates(
  answer: Answering,
  simulate: number | undefined,
  show: (estimate: Comparison) => void,
  progress: (runs: number | undefined) => AskOptions['progress'],
): Comparison {
  const samples = new Samples(answer, (simulate ?? Infinity) / 10, LONGEST_MS);
  const report = progress(simulate);
  const started = performance.now();
  let [due, sampling] = [started + PATIENCE_MS, 0];

  const sampleIfDue = ({ variant, variants, done }: Reached): void => {
    const before = performance.now();
    if (before < due || !samples.runs) return;
    const share = (variant + (simulate ? done / simulate : 0)) / variants;
    const left = ((before - started - sampling) * (1 - share)) / share;
    if (left < PATIENCE_MS) return;
    try {
      show(
        samples.take((reached) => {
          const took = performance.now() - before;
          const whole = took > WARM_UP_MS && reached.variant > 0 ? (took * variants) / reached.variant : took;
          if (whole > left / 2) throw new Overtaken();
        }),
      );
    } catch (error) {
      due = Infinity;
      // What is wrong with the question is for the solve to say, which sees every branch.
      if (!(error instanceof Overtaken || error instanceof Refusal)) throw error;
    }
    sampling += performance.now() - before;
    due = Math.max(due, 3 * performance.now() - 2 * before);
  };

  try {
    return answer({
      simulate,
      progress(reached) {
        report?.(reached);
        sampleIfDue(reached);
      },
    });
  } catch (error) {
    if (!(error instanceof TooLarge) || simulate) throw error;
  }
  while (samples.runs) {
    const estimate = samples.take(progress(samples.runs));
    if (samples.runs) show(estimate);
  }
  return samples.last as Comparison;
}
