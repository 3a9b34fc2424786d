import { groupBy } from '../../engine/data.ts';
import { type ValidStep, validateStep } from '../../engine/plan/step.ts';
import { findMember } from '../../engine/state/cast.ts';
import type { Character, State } from '../../engine/state/state.ts';
import type { Wording } from '../wording.ts';
import { type Changes, changesOf } from './changes.ts';
import { type Distribution, distributionsOf } from './distributions.ts';

/** What some steps may do, for each character whose status they may change. */
export interface StepForecast {
  readonly characters: readonly (Changes & { readonly name: string })[];
  readonly standIn: boolean;
  /** Too many dice to follow exactly, so the figures come from sampling. */
  readonly simulated: boolean;
}

/** It asks every status reading, so it knows no rulebook and sees what links do too. Null for bookkeeping. */
export function stepForecast(steps: readonly unknown[], state: State, words: Wording): StepForecast | null {
  const valid = steps.map((step) => validateStep(step, words.rules, state));
  if (valid.length === 0 || valid.some(({ kind }) => kind.bookkeeping)) return null;
  const own = ({ field }: Distribution): number => Number(valid.some(({ kind }) => kind.book === field.book));
  const ownFirst = (a: Distribution, b: Distribution): number => own(b) - own(a);
  const changed = distributionsOf(steps, withinReach(valid, state), state, words.rules).flatMap((odds) => {
    const changes = changesOf({ ...odds, distributions: odds.distributions.toSorted(ownFirst) }, words);
    return changes.main.length > 0 ? { ...odds, changes } : [];
  });
  // Six bandits copied from one share a line, and whoever may die comes first.
  const mayDie = ({ main }: Changes): number => Number(main[0]?.tone === 'fatal');
  const characters = [...groupBy(changed, ({ changes }) => JSON.stringify(changes)).values()]
    .map((alike) => ({
      name: words.names(alike.map(({ character }) => character.name)),
      ...alike[0].changes,
    }))
    .sort((a, b) => mayDie(b) - mayDie(a));
  return {
    characters,
    standIn: characters.some(({ main, rest }) => [...main, ...rest].some(({ standIn }) => standIn)),
    simulated: changed.some(({ simulated }) => simulated),
  };
}

/** A rulebook's own step reaches only those whom it names, unless it affects others. Any other may reach everyone. */
function withinReach(steps: readonly ValidStep[], { characters }: State): readonly Character[] {
  if (steps.some(({ kind, who }) => !kind.book || who.length === 0 || kind.book.actions[kind.name]?.others))
    return characters;
  const named = new Set(steps.flatMap(({ who }) => who.map((name) => findMember(name, characters))));
  return characters.filter((character) => named.has(character));
}
