import type { Data } from '../engine/data.ts';
import type { Scalar } from '../engine/rulebook/definition.ts';
import type { Measure } from '../engine/state/measures.ts';
import type { Translated } from '../language/message.ts';

/** The answer to a question. It is plain JSON, and is what `scarbook odds --json` prints. */
export interface Odds {
  /** In the order of `ask`. */
  readonly answers: readonly Answer[];
  readonly rounds: Rounds;
  /** In the order of `until`, then for a fight the defeat of each side. Where several hold at once, the first one has ended the run. */
  readonly endings: readonly Ending[];
  /** The chance that the repeat never ends. */
  readonly endless: number;
  /** The chance that `rounds` stopped it. */
  readonly cutOff: number;
  /** Steps that are impossible on some branches. */
  readonly skipped: readonly Skipped[];
  /** For a fight, if there is any such thing. */
  readonly unused?: Unused;
  /** The settings that differ from their defaults, by rulebook, if any do. */
  readonly settings?: Readonly<Record<string, Data>>;
  /** Present when a stand-in went into the figures, with the names of the rulebooks that it belongs to. */
  readonly standIn?: true;
  readonly standIns?: readonly string[];
  /** For a simulation: the share of runs that were given up on. Any chance, and the rounds, may then be higher. */
  readonly unfinished?: number;
  /** Present when the figures come from sampling, and so are not exact. */
  readonly simulated?: {
    readonly runs: number;
    readonly confidence: number;
    readonly endless: Interval;
    readonly cutOff: Interval;
    readonly unfinished: Interval;
  };
}

/** What a fight leaves idle, which may be a slip: those whom no entry names, and entries, from 1, that an earlier one always forestalls. */
export interface Unused {
  readonly fighters: readonly string[];
  readonly entries: readonly number[];
}

export type Interval = readonly [low: number, high: number];

/** `who` is a name, or the names in `any`, `all` or `count`. It is empty for the `winner` and the `rounds`. */
type About = Measure['about'];

export interface Answer extends About {
  /** In rising order of value. The chances add up to 1 − `endless` − `unfinished`. */
  readonly values: readonly {
    readonly value: Scalar;
    readonly chance: number;
    readonly interval?: Interval;
  }[];
  /** For a number: its mean over the runs that are not endless. */
  readonly mean?: number;
}

/** Over the runs that are not endless. A figure is null if there are none, or if it lies too far out to find. */
export interface Rounds {
  readonly mean: number | null;
  readonly median: number | null;
  readonly p90: number | null;
  /** Item n is the chance, among all runs, of being over after n rounds. */
  readonly endedBy: readonly number[];
  /** For a simulation, the interval of the mean, unless some runs are unfinished. */
  readonly interval?: Interval;
}

export interface Ending extends About {
  readonly chance: number;
  /** Means over the runs that end this way; null if none does. `counts` is in the order of `count`. */
  readonly rounds: number | null;
  readonly counts: readonly (number | null)[];
}

export interface Skipped {
  readonly in: 'steps' | 'repeat' | 'fight';
  /** Its number there, from 1. */
  readonly step: number;
  readonly do: string;
  /** How often it is skipped in a run, on average. Outside a repeat that is its chance. */
  readonly times: number;
  readonly reason: Translated;
}

/** A question's `aim`, and how near each variant comes to it. */
export interface Aimed {
  /** The number of an `ask`, from 1, and the values of it that count. */
  readonly ask: number;
  readonly is?: Scalar;
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly chance: number;
  /** By variant. */
  readonly chances: readonly { readonly chance: number; readonly interval?: Interval }[];
  /** The index of the closest variant, and of those that are as close, or that a sample cannot tell from it. */
  readonly closest: number;
  readonly alike: readonly number[];
}
