import type { ValidStep } from '../../engine/plan/step.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Subject } from '../../engine/state/comparison.ts';
import type { Condition, Measure } from '../../engine/state/measures.ts';
import type { CharacterId, State } from '../../engine/state/state.ts';
import type { Path } from '../../language/refusal.ts';
import type { Script } from '../../script/script.ts';
import type { Unused } from '../odds.ts';
import type { StandIns } from '../stand-ins.ts';
import type { PolicyEntry } from './policy.ts';
import type { Start } from './starts.ts';

/** A script with `ask`, checked and ready for the solver or the simulator. */
export interface Question {
  readonly rules: Rules;
  readonly script: Script;
  /** After the script's settings and characters, and any steps that had to be played for real. */
  readonly state: State;
  /** For a character with weighted sheets, each way that they may start. */
  readonly starts: ReadonlyMap<CharacterId, readonly Start[]>;
  /** The steps that are played once, then those of a round. For a fight, the latter are all that it can take. */
  readonly steps: readonly QuestionStep[];
  /** The index of the round's first step. Without a repeat or a fight it is the end of `steps`. */
  readonly firstOfRound: number;
  readonly fight?: Fight;
  readonly until: readonly Condition[];
  readonly count: readonly Condition[];
  readonly rounds: number;
  readonly policy: readonly PolicyEntry[];
  /** One with no subjects is the number of rounds. */
  readonly ask: readonly Measure[];
  /** Every field that the question looks at, anywhere. */
  readonly named: readonly Subject[];
  /** Filled in as the question is answered. */
  readonly standIns: StandIns;
}

/** A step that is left to chance. */
export interface QuestionStep extends ValidStep {
  /** Its place in the question's `steps`. */
  readonly index: number;
  /** Its `conditions`, with their characters and fields found. */
  readonly if: readonly Condition[];
  /** How often it happens, where they hold. */
  readonly chance: number;
  /** Its place in the script. All the steps that one entry of a fight stands for share this very list. */
  readonly path: Path;
}

/** In a fight, a character goes by their place in the state's `characters`. */
export interface Fight {
  readonly sides: readonly { readonly name: string; readonly members: readonly number[] }[];
  /** The first round is the one that the battle is in, so it lacks a start, and any turn that has been taken. */
  readonly firstRound: readonly Turn[];
  readonly laterRounds: readonly Turn[];
  readonly unused: Unused;
}

export const NOBODY = -1;
/** The path of the steps that a fight takes by itself, which nobody wrote. */
export const FIGHTS_OWN: Path = ['fight'];

/** One fighter's turn, or with `NOBODY` a round's start or end. */
export interface Turn {
  readonly fighter: number;
  readonly start: QuestionStep;
  readonly entries: readonly Entry[];
}

/** One thing that a fighter may do with a turn. */
export interface Entry {
  readonly if: readonly Condition[];
  readonly chance: number;
  /** Whom it may be aimed at. Only an enemy must be standing. A step that says whom it is for has one target, `NOBODY`. */
  readonly among: 'enemies' | 'allies' | 'self';
  readonly pick: 'first' | 'random' | 'lowest' | 'highest';
  readonly targets: readonly Target[];
}

export interface Target {
  readonly who: number;
  readonly step: QuestionStep;
  /** What `lowest` and `highest` compare. */
  readonly strength: Subject | undefined;
}
