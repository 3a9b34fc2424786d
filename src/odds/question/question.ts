import * as z from 'zod';
import { same } from '../../engine/data.ts';
import { type ValidStep, validateStep } from '../../engine/plan/step.ts';
import type { Rules } from '../../engine/rules.ts';
import { whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import { findMember } from '../../engine/state/cast.ts';
import {
  type Comparison,
  comparisonSchema,
  findComparison,
  findSubject,
  type Subject,
  subjectSchema,
} from '../../engine/state/comparison.ts';
import type { CharacterId, State } from '../../engine/state/state.ts';
import { mapWithin, type Path, Refusal, within } from '../../language/refusal.ts';
import { withoutExpect } from '../../script/run.ts';
import type { Script } from '../../script/script.ts';
import { MOST_ROUNDS } from '../limits.ts';
import { REFUSALS } from '../messages.ts';
import { StandIns } from '../stand-ins.ts';
import { opening } from './opening.ts';
import { type PolicyEntry, readPolicy } from './policy.ts';
import { type Start, startsOf } from './starts.ts';
import { requireKnownName } from './tracked-names.ts';

/** A step that is left to chance. */
export interface QuestionStep extends ValidStep {
  /** Its `conditions`, with their characters and fields found. */
  readonly if: readonly Comparison[];
  /** Its place in the script. */
  readonly path: Path;
}

/** Ends the run if it holds, and so do all of `also`, which are about the same character. */
interface StopCondition extends Comparison {
  readonly also?: readonly Comparison[];
}

/** A script with `ask`, checked and ready for the solver or the simulator. */
export interface Question {
  readonly rules: Rules;
  readonly script: Script;
  /** After the script's settings and characters, and any steps that had to be played for real. */
  readonly state: State;
  /** For a character with weighted sheets, each way that they may start. */
  readonly starts: ReadonlyMap<CharacterId, readonly Start[]>;
  /** The steps that are played once, then those of a round. */
  readonly steps: readonly QuestionStep[];
  /** The index of the round's first step. Without a repeat it is the end of `steps`. */
  readonly firstOfRound: number;
  readonly until: readonly StopCondition[];
  readonly count: readonly Comparison[];
  readonly rounds: number;
  readonly policy: readonly PolicyEntry[];
  readonly ask: readonly Subject[];
  /** Every field that the question looks at, anywhere. */
  readonly named: readonly Subject[];
  /** Filled in as the question is answered. */
  readonly standIns: StandIns;
}

const MOST_STEPS = 1000;
/** A state keeps which counts apply to it as bits. */
const MOST_COUNTS = 8;

const repeatSchema = z.object({
  steps: z.array(z.unknown()).min(1).max(MOST_STEPS),
  until: z.array(comparisonSchema).max(1000).default([]),
  rounds: whole(0, MOST_ROUNDS).optional(),
  count: z.array(comparisonSchema).max(MOST_COUNTS).default([]),
});
const askSchema = z.array(subjectSchema).min(1).max(1000);

/** `sibling` is another variant of the same question, whose weighted starts may serve again. */
export function readQuestion(script: Script, loaded: Rules, campaign: State, sibling?: Question): Question {
  if (script.ask === undefined) throw new Refusal(REFUSALS.noAsk);
  const asked = within(['ask'], () => read(askSchema, script.ask, 'ask'));
  const repeat =
    script.repeat === undefined
      ? undefined
      : within(['repeat'], () => read(repeatSchema, script.repeat, 'repeat'));
  if (repeat && repeat.until.length === 0 && repeat.rounds === undefined)
    throw new Refusal(REFUSALS.noEnd, {}, ['repeat']);

  const { state, played, clauses } = opening(script, loaded.forScene(campaign.scene), campaign);
  const rules = loaded.forScene(state.scene);
  const standIns = new StandIns();
  standIns.hear(clauses);
  const conditions = (path: Path, list: readonly z.output<typeof comparisonSchema>[] = []): Comparison[] =>
    mapWithin(path, list, (written) => findComparison(written, state, rules.rulebooks));
  const stepAt = (path: Path, written: unknown): QuestionStep =>
    within(path, () => {
      const { step: bare, expected } = withoutExpect(written);
      if (expected !== undefined) throw new Refusal(REFUSALS.afterChance, { what: 'expect' }, ['expect']);
      const step = validateStep(bare, rules, state);
      if (step.kind.bookkeeping) throw new Refusal(REFUSALS.afterChance, { what: step.kind.name });
      const [listed] = Object.entries(step.answers).find(([, answers]) => answers.length > 1) ?? [];
      if (listed) throw new Refusal(REFUSALS.oneAnswer, {}, ['answers', listed]);
      mapWithin(['who'], step.who, (name) => findMember(name, state.characters));
      return { ...step, if: conditions(['if'], step.conditions), path };
    });

  const once = script.steps.slice(played).map((each, index) => stepAt(['steps', played + index], each));
  const round = (repeat?.steps ?? []).map((each, index) => stepAt(['repeat', 'steps', index], each));
  const steps = [...once, ...round];
  const until = conditions(['repeat', 'until'], repeat?.until);
  const count = conditions(['repeat', 'count'], repeat?.count);
  const ask = mapWithin(['ask'], asked, (written) => findSubject(written, state, rules.rulebooks));
  const policy = within(['policy'], () => readPolicy(script.policy, state, rules));
  const places: [Path, readonly Subject[]][] = [
    [['ask'], ask],
    [['repeat', 'until'], until],
    [['repeat', 'count'], count],
    ...steps.map((step): [Path, readonly Subject[]] => [[...step.path, 'if'], step.if]),
    [['policy'], policy.flatMap((entry) => entry.if)],
  ];
  for (const [path, subjects] of places)
    for (const subject of subjects) within(path, () => requireKnownName(subject, { state, steps, rules }));
  const startsAlike = sibling && sibling.script.start === script.start && same(sibling.state, state);
  return {
    rules: rules.forCampaign(state),
    state,
    script,
    starts: startsAlike ? sibling.starts : within(['start'], () => startsOf(script.start, state, rules)),
    steps,
    firstOfRound: once.length,
    until,
    count,
    rounds: repeat?.rounds ?? Infinity,
    policy,
    ask,
    named: places.flatMap(([, subjects]) => subjects),
    standIns,
  };
}
