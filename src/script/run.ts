import type { Campaign, Outcome } from '../campaign/campaign.ts';
import type { Faces } from '../dice/dice.ts';
import { type Data, isRecord } from '../engine/data.ts';
import { type Step, validateStep } from '../engine/plan/step.ts';
import { match } from '../language/loose.ts';
import { type Path, Refusal, within } from '../language/refusal.ts';
import { type Mismatch, mismatches } from './expect.ts';
import { REFUSALS } from './messages.ts';
import { located, type Script } from './script.ts';

export interface PlayedStep extends Outcome {
  /** Its number in the script, from 1. */
  readonly step: number;
  readonly do: string;
}

export interface ScriptRun {
  /** The settings that changed and the characters who were added. */
  readonly setup: readonly Outcome[];
  readonly steps: readonly PlayedStep[];
  /** Expectations that did not hold. With any, the campaign is left as it was. */
  readonly mismatches: readonly (Mismatch & { readonly step: number; readonly place: Refusal['place'] })[];
}

/** The script was refused part-way. The campaign is as it was; `run` has the steps that came before. */
export class ScriptStopped extends Refusal {
  override readonly name: string = 'ScriptStopped';
  readonly run: ScriptRun;

  constructor({ reason, path, place }: Refusal, run: ScriptRun) {
    super(reason.message, reason.values, path);
    this.place = place;
    this.run = run;
  }
}

/** Thrown only to roll the transaction back. */
class Unmet extends Error {
  run?: ScriptRun;
}

/** The steps that a script's `settings` and `characters` stand for, each with its place in the script. */
export function setupSteps({ settings, characters }: Script): { step: Step; path: Path }[] {
  const named =
    isRecord(settings) &&
    Object.values(settings).some((each) => !isRecord(each) || Object.keys(each).length > 0);
  if (settings !== undefined && settings !== null && !isRecord(settings))
    throw new Refusal(REFUSALS.settingsShape, {}, ['settings']);
  const added = characters.map((character, index) => {
    if (!isRecord(character)) throw new Refusal(REFUSALS.notACharacter, {}, ['characters', index]);
    return { step: { ...character, do: 'add' }, path: ['characters', index] };
  });
  return named ? [{ step: { ...settings, do: 'settings' }, path: ['settings'] }, ...added] : added;
}

/** A script's step, apart from its `expect`. */
export function withoutExpect(written: unknown): { step: unknown; expected?: unknown } {
  const key = isRecord(written) ? match('expect', Object.keys(written)) : undefined;
  if (key === undefined) return { step: written };
  const { [key]: expected, ...step } = written as Data;
  return { step, expected };
}

/** Plays a script into a campaign, all or nothing. */
export function runScript(script: Script, campaign: Campaign, faces?: Faces): ScriptRun {
  try {
    return campaign.ledger.transaction(() => {
      const run = playAll(script, campaign, faces);
      if (run.mismatches.length > 0) throw Object.assign(new Unmet(), { run });
      return run;
    });
  } catch (error) {
    if (error instanceof Unmet && error.run) return error.run;
    throw error;
  }
}

function playAll(script: Script, campaign: Campaign, faces: Faces | undefined): ScriptRun {
  const run = {
    setup: [] as Outcome[],
    steps: [] as PlayedStep[],
    mismatches: [] as ScriptRun['mismatches'][number][],
  };
  try {
    located(script, () => {
      const part = (['ask', 'repeat', 'fight', 'rounds', 'start', 'policy', 'vary', 'aim'] as const).find(
        (each) => script[each] !== undefined,
      );
      if (part) throw new Refusal(REFUSALS.isQuestion, { part }, [part]);
      for (const { step, path } of setupSteps(script))
        run.setup.push(within(path, () => campaign.submit(step, { faces })));

      const floor = campaign.ledger.head().seq;
      script.steps.forEach((written, index) => {
        const { step, expected } = withoutExpect(written);
        const played = within(['steps', index], () => playOne(step, campaign, floor, faces));
        run.steps.push({ ...played, step: index + 1 });
        if (expected === undefined || expected === null) return;
        const at = ['steps', index, 'expect'];
        for (const unmet of within(at, () => mismatches(expected, played.state, campaign.rules.rulebooks))) {
          run.mismatches.push({ ...unmet, step: index + 1, place: script.locate([...at, ...unmet.path]) });
        }
      });
    });
  } catch (error) {
    throw error instanceof Refusal ? new ScriptStopped(error, run) : error;
  }
  return run;
}

function playOne(
  step: unknown,
  campaign: Campaign,
  floor: number,
  faces: Faces | undefined,
): Omit<PlayedStep, 'step'> {
  const outcome = campaign.submit([step as Step], { faces });
  const { entry } = outcome;
  if (entry?.target !== undefined && entry.target <= floor)
    throw new Refusal(REFUSALS.beforeScript, { step: entry.kind });
  return {
    ...outcome,
    do: entry?.steps[0]?.do ?? validateStep(step, campaign.rules, outcome.state).written.do,
  };
}
