import { noDice } from '../../engine/plan/planner.ts';
import { unlessRefused } from '../../language/refusal.ts';
import { grown } from '../explore/interning/tuples.ts';
import { FLAG_BITS } from '../interned/characters.ts';
import type { InternedMove } from '../interned/moves.ts';
import type { Check, InternedPlan } from '../interned/plans.ts';

/** Characters from this place on share one bit, which is always set. */
const LAST_BIT = 29;
export const EVERYONE = 2 ** (LAST_BIT + 1) - 1;
/** A state's mark counts its visits up to `IDLE`, since one that seldom comes is not worth trying. */
const [IDLE, BUSY] = [16, 17];

/** What the starts and ends of turns and rounds can do to one character, and by state whether they do anything. */
interface Watched {
  readonly moves: Set<InternedMove>;
  readonly checks: Set<Check>;
  states: Uint8Array;
}

/**
 * Most turns start and end with nothing to do: nobody is in Shock, bleeding or afraid. This knows for whom that is so,
 * by trying the real rules on each of their states, so that the simulator can pass over those steps.
 */
export class IdleTurns {
  /** A bit for each character to whom they may do something now. */
  busy = EVERYONE;
  private readonly followed: number;
  private readonly watched: readonly Watched[];

  constructor(characters: number) {
    this.followed = Math.min(characters, LAST_BIT);
    this.watched = Array.from({ length: this.followed }, () => ({
      moves: new Set(),
      checks: new Set(),
      states: new Uint8Array(0),
    }));
  }

  /** Takes on one of the fight's own plans. Returns the bits that must not be busy, if it is to be passed over. */
  watch(plan: InternedPlan): number {
    const effects = plan.sharedRolls().flatMap(({ effects }) => effects);
    for (const { who, ways } of effects)
      for (const move of ways.flatMap(({ moves }) => moves)) this.watched[who]?.moves.add(move);
    for (const check of plan.checks) this.watched[check.who]?.checks.add(check);
    for (const each of this.watched) each.states.fill(0);
    this.busy = EVERYONE;
    return [...effects, ...plan.checks].reduce((bits, { who }) => bits | (1 << Math.min(who, LAST_BIT)), 0);
  }

  /** Hears that someone is now in this state. */
  update(who: number, code: number): void {
    if (who >= this.followed) return;
    const { states } = this.watched[who] as Watched;
    const id = code >> FLAG_BITS;
    const mark = id < states.length ? (states[id] as number) : 0;
    const state = mark < IDLE ? this.tried(who, code, mark + 1) : mark;
    this.busy = (this.busy & ~(1 << who)) | ((state - IDLE) << who);
  }

  private tried(who: number, code: number, visits: number): number {
    const watched = this.watched[who] as Watched;
    const id = code >> FLAG_BITS;
    if (id >= watched.states.length) watched.states = grown(watched.states, id + 1);
    watched.states[id] = visits;
    if (visits < IDLE) return BUSY;
    const idle =
      [...watched.checks].every((check) => !check.refusal(code)) &&
      [...watched.moves].every((move) => unlessRefused(() => move.after(code, noDice('turn'))) === code);
    watched.states[id] = idle ? IDLE : BUSY;
    return watched.states[id];
  }
}
