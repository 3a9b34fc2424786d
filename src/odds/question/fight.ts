import * as z from 'zod';
import { cached, type Data, isRecord } from '../../engine/data.ts';
import { kindsOf, MOST_CONDITIONS, partOf } from '../../engine/plan/step.ts';
import type { Rules } from '../../engine/rules.ts';
import { name } from '../../engine/schema/fields.ts';
import { formOf } from '../../engine/schema/form.ts';
import { read } from '../../engine/schema/read.ts';
import { findComparison, type Subject } from '../../engine/state/comparison.ts';
import { conditionSchema, findCondition, groupSchema } from '../../engine/state/measures.ts';
import { findGroup, sidesOf } from '../../engine/state/sides.ts';
import type { Character, State } from '../../engine/state/state.ts';
import { match } from '../../language/loose.ts';
import { type Path, Refusal, within } from '../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import type { PlacedStep } from './sides.ts';
import { apart, readChance, readStep } from './steps.ts';
import { type Entry, type Fight, NOBODY, type QuestionStep, type Turn } from './types.ts';

/** A round's plans grow with the square of this. */
const MOST_FIGHTERS = 200;
/** The fight takes these itself. */
const RUNS_THE_BATTLE = /^(encounter-|turn-|round-start$|phase-end$|join$)/;

const PICKS = ['first', 'random', 'self'] as const;
const weakest = z.object({ weakest: name(), among: z.enum(['enemies', 'allies']).default('enemies') });
const entrySchema = z.object({
  by: groupSchema,
  if: z.array(conditionSchema).max(MOST_CONDITIONS).default([]),
  target: z.unknown().optional(),
  chance: z.unknown().optional(),
});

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
    steps.push({ ...readStep(step, rules, state), if: [], chance: 1, path: at, index: steps.length });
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

/** What one entry is to each of those whom it names. */
function readEntry(
  written: unknown,
  state: State,
  rules: Rules,
  stepOf: (step: Data) => QuestionStep,
): [Character, Entry][] {
  const { characters } = state;
  const { rulebooks } = rules;
  const { said, step: bare } = apart(written, ['by', 'if', 'target', 'chance'], rules);
  const kinds = kindsOf(bare, rules);
  const [kind] = kinds;
  if (kind && !kind.book && RUNS_THE_BATTLE.test(kind.name))
    throw new Refusal(REFUSALS.runsTheBattle, { step: kind.name }, ['do']);
  if (said.by === undefined) throw new Refusal(REFUSALS.byWhom, { taken: partOf(bare, 'by') !== undefined });
  const entry = read(entrySchema, said, 'fight');
  const chance = readChance(entry.chance);
  const actors = within(['by'], () => findGroup(entry.by, state, rulebooks));
  const outsider = actors.find(({ side }) => side === null);
  if (outsider) throw new Refusal(REFUSALS.notFighting, { name: outsider.name }, ['by']);

  // A step that is someone's own and has a `target` of its own is the fighter's, aimed at the one who is picked.
  const aims = kinds.some(({ fields: { target } }) => target && formOf(target).characters);
  const who = partOf(bare, 'who');
  const step = Object.fromEntries(
    Object.entries(bare as Data).filter(([key]) => !aims || !match(key, ['target'])),
  );
  const typed = entry.target ?? (aims ? partOf(bare, 'target') : undefined);
  const namesSomeone = [typed].flat().every((each) =>
    match(
      String(each),
      characters.map(({ name }) => name),
    ),
  );
  const needsOne = kinds.some(({ who }) => who === 'one' || who === 'some');
  const fixed = aims
    ? typed !== undefined && namesSomeone
    : typed === undefined && (who !== undefined || !needsOne);
  if (!aims && typed !== undefined && (who !== undefined || kinds.every(({ who }) => who === 'none')))
    throw new Refusal(REFUSALS.noTarget, { named: who !== undefined }, ['target']);
  const aim = fixed ? 'self' : within(['target'], () => readTarget(typed ?? 'first'));

  return actors.map((actor) => {
    const among = typeof aim === 'object' ? aim.among : aim === 'self' ? aim : 'enemies';
    const isTarget = (each: Character): boolean =>
      among === 'self'
        ? each === actor
        : each.side !== null && (each.side === actor.side) === (among === 'allies');
    const aimedAt = (target: Character): Data =>
      aims
        ? {
            ...step,
            ...(needsOne && who === undefined && { who: actor.name }),
            target: fixed ? typed : target.name,
          }
        : { ...step, ...(!fixed && { who: target.name }) };
    const strength = ({ name: who }: Character): Subject | undefined =>
      typeof aim === 'object'
        ? within(['target'], () => findComparison({ who, field: aim.weakest, atLeast: 0 }, state, rulebooks))
        : undefined;
    const targets = characters.filter(isTarget).map((target) => ({
      who: fixed ? NOBODY : characters.indexOf(target),
      step: stepOf(aimedAt(target)),
      strength: strength(target),
    }));
    const field = targets[0]?.strength?.field;
    const least = field?.book && field.reading.better === 'lower' ? 'highest' : 'lowest';
    const conditions = entry.if.map((each, index) =>
      within(['if', index], () => findCondition(each, { state, rulebooks, self: actor.name })),
    );
    const pick = field ? least : aim === 'random' ? aim : 'first';
    return [actor, { if: conditions, chance, among, pick, targets }];
  });
}

function readTarget(typed: unknown): (typeof PICKS)[number] | z.output<typeof weakest> {
  if (isRecord(typed)) return read(weakest, typed, 'target');
  const pick = match(String(typed), PICKS);
  if (!pick) throw new Refusal(REFUSALS.whichTarget);
  return pick;
}
