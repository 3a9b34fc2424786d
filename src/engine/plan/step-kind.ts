import type { Reason } from '../../language/refusal.ts';
import type { Data } from '../data.ts';
import type { Fields, Given, Rulebook, Standing } from '../rulebook/definition.ts';
import type { Member } from '../state/cast.ts';
import type { Character } from '../state/state.ts';
import type { Planner } from './planner.ts';

/** A step as it is written in a script, typed in a command or sent by the web table. */
export type Step = { readonly do: string } & Data;

/** What the engine knows of one `do`. The command line and the web table are built from these. */
export interface StepKind<F extends Fields = Fields> {
  /** Its full name: `RULEBOOK.NAME`. The engine's own have a bare name, or `core.NAME` if a rulebook may have it too. */
  readonly id: string;
  /** Its short name, which other rulebooks may have too. */
  readonly name: string;
  /** The rulebook that declares it. The engine's own steps have none. */
  readonly book?: Rulebook;
  /** How many characters `who` names. */
  readonly who: 'none' | 'one' | 'one-or-none' | 'some' | 'some-or-none';
  readonly needs?: 'peace' | 'encounter' | 'battle';
  readonly fields: F;
  readonly example?: string;
  /** It rewrites the cast or the log by hand, so the odds cannot follow it down a branch. */
  readonly bookkeeping?: true;
  /** It only writes down what it is given, so it is not logged if that was so already. */
  readonly edits?: true;
  /** What the log keeps of its fields, where the entry's changes hold the rest. */
  logged?(given: Given<F>): Data;
  /** What an entry's steps of this kind are called together, if that says more than its label. */
  title?(written: readonly Step[]): Reason | false;
  /** Why a character who is named cannot take it. */
  refuse?(character: Character, self: Standing): Reason | false | undefined;
  plan(planner: Planner, given: Given<F>, named: readonly Member[]): void;
}

export function stepKind<F extends Fields>(
  kind: Omit<StepKind<F>, 'id' | 'fields'> & { fields?: F },
): StepKind {
  return { fields: {}, ...kind, id: kind.name } as StepKind;
}

/** Of steps with one name, those that keep it: a newer one of ours gives way to any other. */
export function keepingTheName(kinds: StepKind[]): StepKind[] {
  const older = kinds.filter(({ book, name }) => !book?.givesWay && !book?.actions[name]?.givesWay);
  return older.length > 0 ? older : kinds;
}

/** One of the engine's steps whose name a GM's rulebook may have had first, and keeps. */
export const newerStep: typeof stepKind = (kind) => ({ ...stepKind(kind), id: `core.${kind.name}` });
