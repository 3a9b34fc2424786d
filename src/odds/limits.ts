import { MOST_ROLLS } from '../engine/play/recorder.ts';
import { format, translated } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import { REFUSALS } from './messages.ts';

/** States that one solve may hold. At this size it takes a second or two. */
export const MOST_STATES = 1_000_000;
/** Forms that one sheet may take in a solve. Each is kept whole, so they weigh more than states. */
export const MOST_SHEETS = 300_000;
/** A fight's states, times the characters in each. */
export const MOST_FIGHT_CODES = 12_000_000;
/** Outcomes in a fight that are followed on to the next die. */
export const MOST_SETTLED = 2_500_000;
/** Ways from one state to another, and so branches of the dice that one solve may follow. */
export const MOST_BRANCHES = 12_000_000;
/** Ways in which one step's rolls for the encounter may fall. Each is a plan and a scene of its own. */
export const MOST_PLANS = 20_000;
/** Dice that one rule may ask for in a row. */
export const MOST_DICE_IN_A_ROW = 200;
/** Branches that a solve may add up while it goes round after round. */
export const MOST_WORK = 500_000_000;
/** Steps and moves that a solve may pass over without making a state. */
export const MOST_SHORTCUTS = 40_000_000;
export const MOST_ROUNDS = 1_000_000;
export { MOST_RUNS } from '../engine/state/questions.ts';
/** Without `rounds`, a sampled run that is still going after this many is given up on. */
export const LONGEST_RUN = 2000;

/** The fields of one rulebook's sheet that make a question large, those with the most values first. */
export interface Multipliers {
  readonly rulebook: string;
  /** A data rulebook's key is `derived`. */
  readonly keyed: boolean | 'derived';
  readonly fields: readonly string[];
}

/** The question is sound, but too large to answer exactly. It can still be simulated. */
export class TooLarge extends Refusal {
  override readonly name: string = 'TooLarge';

  readonly what: 'states' | 'branches' | 'dice' | 'work' | 'key' | 'counters';
  readonly most: number;

  constructor(what: TooLarge['what'], most: number, by?: Multipliers) {
    const refusal = translated((language) => format(REFUSALS.tooLarge, language, { what, most }));
    const fields = by?.fields.map((field) => `“${field}”`).join(', ') ?? '';
    super(by ? REFUSALS.multiplied : REFUSALS.tooLarge, by ? { ...by, fields, refusal } : { what, most });
    this.what = what;
    this.most = most;
  }
}

export function endlessRolling(): Refusal {
  return new Refusal(REFUSALS.endlessRolling, { most: MOST_ROLLS });
}

export function unlessTooLarge<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
}
