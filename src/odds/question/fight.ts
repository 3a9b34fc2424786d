import { cached, type Data } from '../../engine/data.ts';
import type { Rules } from '../../engine/rules.ts';
import { findMember, requireSheet } from '../../engine/state/cast.ts';
import { sidesOf } from '../../engine/state/sides.ts';
import type { Character, State } from '../../engine/state/state.ts';
import { type Path, Refusal, within } from '../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import { readEntry } from './entries.ts';
import type { PlacedStep } from './sides.ts';
import { readStep } from './steps.ts';
import { type Entry, type Fight, NOBODY, type QuestionStep, type Turn } from './types.ts';

/** A round's plans grow with the square of this. */
const MOST_FIGHTERS = 200;

/** The steps that open a battle where `state` has none. */
export function battleStart(state: State, rules: Rules): PlacedStep[] {
  const { encounter } = state.scene;
  if (encounter?.kind === 'battle') return [];
  const step = readStep(
    { do: encounter ? 'encounter-kind' : 'encounter-start', kind: 'battle' },
    rules,
    state,
  );
  return [{ ...step, chance: 1, path: ['fight'] }];
}

/** Reads the entries at `path`. Everyone in `state` is on their side. Each step that the fight can take is added to `steps`. */
export function readFight(
  written: readonly unknown[],
  path: Path,
  state: State,
  rules: Rules,
  steps: QuestionStep[],
): Fight {
  const { characters, scene } = state;
  const fighters = characters.filter(({ side }) => side !== null);
  const sides = [...sidesOf(state, rules.rulebooks)]
    .map(([name, members]) => ({ name, members: members.map((each) => characters.indexOf(each)) }))
    .filter(({ members }) => members.length > 0);
  if (sides.length < 2) throw new Refusal(REFUSALS.oneSide, {}, path);
  if (fighters.length > MOST_FIGHTERS)
    throw new Refusal(REFUSALS.tooManyFighters, { most: MOST_FIGHTERS }, path);
  for (const { name, sheets } of fighters) {
    const sheet = Object.keys(sheets).find((each) => !rules.rulebook(each));
    if (sheet) throw new Refusal(REFUSALS.missingRulebook, { name, sheet });
  }

  const add = (step: Data, at: Path): QuestionStep => {
    const valid = readStep(step, rules, state);
    const { book } = valid.kind;
    // Or someone whom the step cannot reach would be passed over, and so never lose.
    if (book)
      for (const name of valid.who) within(['do'], () => requireSheet(findMember(name, characters), book));
    steps.push({ ...valid, if: [], chance: 1, path: at, index: steps.length });
    return steps.at(-1) as QuestionStep;
  };
  const entries = new Map<Character, Entry[]>();
  written.forEach((each, index) => {
    const at = [...path, index];
    const known = new Map<string, QuestionStep>();
    const stepOf = (step: Data): QuestionStep => cached(known, JSON.stringify(step), () => add(step, at));
    for (const [fighter, entry] of within(at, () => readEntry(each, state, rules, stepOf)))
      cached(entries, fighter, () => []).push(entry);
  });

  const own = ['fight'];
  const turnOf = (fighter: Character): Turn => ({
    fighter: characters.indexOf(fighter),
    start: add({ do: 'turn-start', who: fighter.name }, own),
    entries: entries.get(fighter) ?? [],
  });
  const between = (step: string): Turn => ({ fighter: NOBODY, start: add({ do: step }, own), entries: [] });
  const turns = [...new Set([...entries.keys(), ...fighters])].map(turnOf);
  const [start, end] = [between('round-start'), between('turn-end')];
  const left = turns.filter(({ fighter }) => !scene.encounter?.acted.includes(characters[fighter]?.id ?? 0));
  const laterRounds = [start, ...turns, end];
  return { sides, firstRound: left.length > 0 ? [...left, end] : laterRounds, laterRounds };
}
