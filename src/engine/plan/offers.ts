import type { Data } from '../data.ts';
import type { Handler, MomentName, Rulebook } from '../rulebook/definition.ts';
import type { Rules } from '../rules.ts';
import { settingsOf } from '../state/settings.ts';
import { standingOf } from '../state/standing.ts';
import type { Character, State } from '../state/state.ts';
import { outOfPlace, type StepKind } from './step.ts';

/** The ids of the steps that are worth offering for this character now. */
export function offersFor(character: Character, { scene }: State, rules: Rules): string[] {
  const self = standingOf(character, scene, rules.rulebooks);
  const refuses = (book: Rulebook, handler: Handler<Data> | undefined): boolean => {
    const sheet = character.sheets[book.name];
    return !!sheet && !!handler?.refuse?.(sheet, { settings: settingsOf(book, scene), self }, {});
  };
  const refusedAt = (moment: MomentName): boolean =>
    rules.rulebooks.some((book) => refuses(book, book.moments?.[moment]));

  const possible = (kind: StepKind): boolean => {
    if (kind.who === 'none' || outOfPlace(kind, scene)) return false;
    const { book } = kind;
    if (!book) return !kind.refuse?.(character, self);
    const [sheet, action] = [character.sheets[book.name], book.actions[kind.name]];
    if (!sheet || !action || refuses(book, action)) return false;
    // The other sheets have their say, as they do when the step is taken.
    if (action.decidesDeath ? refusedAt('recovery') : action.saves?.({}) && refusedAt('saving')) return false;
    return action.offer?.(sheet) ?? true;
  };
  return [...rules.steps.values()].filter(possible).map(({ id }) => id);
}
