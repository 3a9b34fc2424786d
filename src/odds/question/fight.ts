import { cached, type Data } from '../../engine/data.ts';
import type { Rules } from '../../engine/rules.ts';
import { findMember, requireSheet } from '../../engine/state/cast.ts';
import { sidesOf } from '../../engine/state/sides.ts';
import type { Character, State } from '../../engine/state/state.ts';
import { type Path, Refusal, within } from '../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import { readEntry } from './entries.ts';
import { isSure, onSidesAfter, type PlacedStep } from './sides.ts';
import { readStep } from './steps.ts';
import { type Entry, FIGHTS_OWN, type Fight, NOBODY, type QuestionStep, type Turn } from './types.ts';

/** A round's plans grow with the square of this. */
const MOST_FIGHTERS = 200;
/** Each entry counts once for each who may take it and each whom they may aim it at. */
const MOST_AIMS = 100_000;

/** The steps that open a battle, where these have left none. */
export function battleStart(steps: readonly PlacedStep[], start: State, rules: Rules): PlacedStep[] {
  const unsure = steps.find(
    (step) => !step.kind.book && step.kind.name.startsWith('encounter-') && !isSure(step),
  );
  if (unsure) throw new Refusal(REFUSALS.unsureBattle, { step: unsure.kind.name }, unsure.path);
  const state = onSidesAfter(steps, start, rules);
  const { encounter } = state.scene;
  if (encounter?.kind === 'battle') return [];
  const step = readStep(
    { do: encounter ? 'encounter-kind' : 'encounter-start', kind: 'battle' },
    rules,
    state,
  );
  return [{ ...step, chance: 1, path: FIGHTS_OWN }];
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
  const forestalled = new Set(written.map((_, index) => index + 1));
  let aims = 0;
  written.forEach((each, index) => {
    const at = [...path, index];
    const known = new Map<string, QuestionStep>();
    const stepOf = (step: Data): QuestionStep => cached(known, JSON.stringify(step), () => add(step, at));
    for (const [fighter, entry] of within(at, () => readEntry(each, state, rules, stepOf))) {
      const earlier = cached(entries, fighter, () => []);
      if (earlier.every((each) => each.if.length > 0)) forestalled.delete(index + 1);
      earlier.push(entry);
      aims += entry.targets.length;
    }
    if (aims > MOST_AIMS) throw new Refusal(REFUSALS.tooManyAims, { most: MOST_AIMS }, at);
  });

  const turnOf = (fighter: Character): Turn => ({
    fighter: characters.indexOf(fighter),
    start: add({ do: 'turn-start', who: fighter.name }, FIGHTS_OWN),
    entries: entries.get(fighter) ?? [],
  });
  const between = (step: string): Turn => ({
    fighter: NOBODY,
    start: add({ do: step }, FIGHTS_OWN),
    entries: [],
  });
  const turns = [...new Set([...entries.keys(), ...fighters])].map(turnOf);
  const [start, end] = [between('round-start'), between('turn-end')];
  const left = turns.filter(({ fighter }) => !scene.encounter?.acted.includes(characters[fighter]?.id ?? 0));
  const laterRounds = [start, ...turns, end];
  const idle = fighters.filter((each) => !entries.has(each)).map(({ name }) => name);
  const unused = { fighters: idle, entries: [...forestalled] };
  return { sides, unused, firstRound: left.length > 0 ? [...left, end] : laterRounds, laterRounds };
}
