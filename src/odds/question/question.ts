import * as z from 'zod';
import { isRecord, once, same } from '../../engine/data.ts';
import type { Rules } from '../../engine/rules.ts';
import { whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import type { Subject } from '../../engine/state/comparison.ts';
import { type Condition, findCondition, findMeasure, type Measure } from '../../engine/state/measures.ts';
import type { State } from '../../engine/state/state.ts';
import { conditionSchema, type WrittenCondition } from '../../engine/state/written-condition.ts';
import { match } from '../../language/loose.ts';
import { mapWithin, type Path, Refusal, within } from '../../language/refusal.ts';
import type { Script } from '../../script/script.ts';
import { MOST_ROUNDS } from '../limits.ts';
import { REFUSALS } from '../messages.ts';
import { StandIns } from '../stand-ins.ts';
import { battleStart, readFight } from './fight.ts';
import { opening } from './opening.ts';
import { readPolicy } from './policy.ts';
import { onSidesAfter, type PlacedStep } from './sides.ts';
import { startsOf } from './starts.ts';
import { readChance, readStep, splitWords } from './steps.ts';
import { requireKnownName } from './tracked-names.ts';
import type { Fight, Question, QuestionStep } from './types.ts';

const MOST_STEPS = 1000;
/** A state keeps which counts apply to it as bits. */
const MOST_COUNTS = 8;

const roundsSchema = whole(0, MOST_ROUNDS).optional();
const stepsSchema = z.array(z.unknown()).min(1).max(MOST_STEPS);
const loopSchema = z.object({
  steps: stepsSchema,
  until: z.array(conditionSchema).max(1000).default([]),
  rounds: roundsSchema,
  count: z.array(conditionSchema).max(MOST_COUNTS).default([]),
});
const askSchema = z.array(conditionSchema).min(1).max(1000);

/** A question's `repeat` or its `fight`, and the place of its steps. */
interface Loop extends z.output<typeof loopSchema> {
  readonly part: 'repeat' | 'fight';
  readonly path: Path;
}

function loopOf(script: Script): Loop | undefined {
  if (script.repeat !== undefined && script.fight !== undefined)
    throw new Refusal(REFUSALS.repeatOrFight, {}, ['fight']);
  const part = script.fight === undefined ? 'repeat' : 'fight';
  const written = script[part];
  const rounds = within(['rounds'], () => read(roundsSchema, script.rounds, 'rounds'));
  if (written === undefined && rounds !== undefined) throw new Refusal(REFUSALS.noRounds, {}, ['rounds']);
  if (written === undefined) return undefined;
  return within([part], () => {
    if (part === 'fight' && !isRecord(written))
      return { part, path: [part], steps: read(stepsSchema, written, part), until: [], count: [], rounds };
    const loop = read(loopSchema, written, part);
    if (rounds !== undefined && loop.rounds !== undefined)
      throw new Refusal(REFUSALS.roundsTwice, {}, ['rounds']);
    if (part === 'repeat' && loop.until.length === 0 && (loop.rounds ?? rounds) === undefined)
      throw new Refusal(REFUSALS.noEnd);
    return { rounds, ...loop, part, path: [part, 'steps'] };
  });
}

/** `sibling` is another variant of the same question, whose weighted starts may serve again. */
export function readQuestion(script: Script, loaded: Rules, campaign: State, sibling?: Question): Question {
  if (script.ask === undefined) throw new Refusal(REFUSALS.noAsk);
  const asked = within(['ask'], () => read(askSchema, script.ask, 'ask'));
  const loop = loopOf(script);
  const { state, played, clauses } = opening(script, loaded.forScene(campaign.scene), campaign);
  const rules = loaded.forScene(state.scene);
  const standIns = new StandIns();
  standIns.hear(clauses);

  const stepAt = (path: Path, written: unknown): PlacedStep =>
    within(path, () => {
      const { beside, step } = splitWords(written, ['chance'], rules.forCampaign(state));
      return { ...readStep(step, rules, state), chance: readChance(beside.chance), path };
    });
  const first = script.steps.slice(played).map((each, index) => stepAt(['steps', played + index], each));
  if (loop?.part === 'fight') first.push(...battleStart(first, state, rules));
  const round = loop?.part === 'repeat' ? loop.steps.map((each, at) => stepAt([...loop.path, at], each)) : [];

  const scope = { state, rulebooks: rules.rulebooks, onSides: once(() => onSidesAfter(first, state, rules)) };
  const conditions = (path: Path, list: readonly WrittenCondition[] = []): Condition[] =>
    mapWithin(path, list, (written) => findCondition(written, scope));
  const steps = [...first, ...round].map(
    (step, index): QuestionStep => ({
      ...step,
      index,
      if: conditions([...step.path, 'if'], step.conditions),
    }),
  );
  const fight =
    loop?.part === 'fight'
      ? readFight(loop.steps, loop.path, scope.onSides(), rules.forCampaign(state), steps)
      : undefined;
  const part = loop?.part ?? 'repeat';
  const until = conditions([part, 'until'], loop?.until);
  const count = conditions([part, 'count'], loop?.count);
  const ask = mapWithin(
    ['ask'],
    asked,
    (written) => roundsAsked(written, loop) ?? findMeasure(written, scope),
  );
  const policy = within(['policy'], () => readPolicy(script.policy, state, rules));

  const looksAt = (path: Path, measures: readonly Measure[]): [Path, Subject[]] => [
    path,
    measures.flatMap(({ subjects }) => subjects),
  ];
  const places = [
    looksAt(['ask'], ask),
    looksAt([part, 'until'], until),
    looksAt([part, 'count'], count),
    ...steps.map((step) => looksAt([...step.path, 'if'], step.if)),
    ...namedIn(fight),
    looksAt(
      ['policy'],
      policy.flatMap((entry) => entry.if),
    ),
  ];
  for (const [path, subjects] of places)
    for (const subject of subjects) within(path, () => requireKnownName(subject, { state, steps, rules }));
  const startsAlike = sibling && sibling.script.start === script.start && same(sibling.state, state);
  return {
    rules: rules.forCampaign(state),
    state,
    script,
    starts: startsAlike ? sibling.starts : within(['start'], () => startsOf(script.start, scope, rules)),
    steps,
    firstOfRound: first.length,
    fight,
    until,
    count,
    rounds: loop?.rounds ?? Infinity,
    policy,
    ask,
    named: places.flatMap(([, subjects]) => subjects),
    standIns,
  };
}

function roundsAsked({ field = '', ...rest }: WrittenCondition, loop: Loop | undefined): Measure | undefined {
  if (!match(field, ['rounds'])) return undefined;
  if (!loop) throw new Refusal(REFUSALS.noRounds);
  if (Object.keys(rest).length > 0) throw new Refusal(REFUSALS.roundsAlone);
  return { subjects: [], about: { who: '', field: 'rounds' } };
}

/** What each entry of a fight looks at, by its place. */
function namedIn(fight: Fight | undefined): [Path, Subject[]][] {
  return (fight?.laterRounds ?? [])
    .flatMap(({ entries }) => entries)
    .map((entry) => [
      entry.targets[0]?.step.path ?? [],
      [
        ...entry.if.flatMap(({ subjects }) => subjects),
        ...entry.targets.flatMap(({ strength }) => strength ?? []),
      ],
    ]);
}
