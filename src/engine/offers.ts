import type { Rules } from './rules.ts';
import { settingsOf } from './settings.ts';
import { standingOf } from './standing.ts';
import type { Character, State } from './state.ts';
import { outOfPlace, type Step, type StepKind } from './step.ts';

/** The names of the steps that are worth offering for this character now. */
export function offersFor(character: Character, { scene }: State, rules: Rules): string[] {
  const self = standingOf(character, scene, rules.rulebooks);
  const possible = (kind: StepKind): boolean => {
    if (kind.who === 'none' || outOfPlace(kind, scene)) return false;
    const { book } = kind;
    if (!book) return !kind.refuse?.(character, self);
    const [sheet, action] = [character.sheets[book.name], book.actions[kind.name]];
    if (!sheet || !action) return false;
    return (
      !action.refuse?.(sheet, { settings: settingsOf(book, scene), self }, {}) &&
      (action.offer?.(sheet) ?? true)
    );
  };
  return [...rules.steps.values()].filter(possible).map(({ name }) => name);
}

/** The step that moves a battle on: the next turn in the order, or a new round after the last. */
export function nextTurn({ scene, characters }: State, rules: Rules): Step | undefined {
  if (scene.encounter?.kind !== 'battle') return undefined;
  const { order, latest } = scene.encounter;
  const latecomers = characters.filter(({ id }) => !order.includes(id)).map(({ id }) => id);
  const everyone = [...order, ...latecomers];
  for (const combatant of everyone.slice(latest === null ? 0 : everyone.indexOf(latest) + 1)) {
    if (typeof combatant === 'string') return { do: 'turn-start', foe: combatant };
    const character = characters.find(({ id }) => id === combatant);
    const self = character && standingOf(character, scene, rules.rulebooks);
    if (character && self?.inBattle && !self.dead) return { do: 'turn-start', who: character.name };
  }
  return { do: 'round-start' };
}
