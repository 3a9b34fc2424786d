import type { Campaign, Outcome } from '../../campaign/campaign.ts';
import type { Throw } from '../../dice/dice.ts';
import { DieNeeded, faceOn } from '../../dice/given.ts';
import { describeThrow } from '../../engine/explain/explanation.ts';
import type { Step } from '../../engine/plan/step.ts';
import type { State } from '../../engine/state/state.ts';
import { foesOf } from '../../engine/steps/order.ts';
import { match, quotable } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { askText, canAsk } from '../ask.ts';
import type { CliContext } from '../context.ts';
import { confirmDays, withKindOfDays } from './days.ts';
import { STEP_REFUSALS } from './messages.ts';

/** The options that steps have beside their fields. */
interface StepOptions {
  readonly dice?: readonly string[];
  readonly ask?: boolean;
  readonly yes?: boolean;
}

/** Takes a step, asking what must be asked. No question is put while the campaign's file is locked. */
export async function take(
  typed: Step,
  options: StepOptions,
  campaign: Campaign,
  context: CliContext,
): Promise<Outcome> {
  if (options.ask && !canAsk()) throw new Refusal(STEP_REFUSALS.noTerminal);
  let dice = options.dice || options.ask ? facesIn(options.dice ?? []) : undefined;
  let step = withFoe(typed, campaign.state);
  // An answer holds only for the campaign that its question was about.
  let ifSeq: number | undefined;
  if (step.do === 'end-day') {
    step = await withKindOfDays(step, campaign.state, context);
    const { seq } = campaign.ledger.head();
    if (!options.yes && (await confirmDays(step, campaign.state, context))) ifSeq = seq;
  }

  for (;;) {
    let seen = 0;
    try {
      return campaign.ledger.transaction(() => {
        seen = campaign.ledger.head().seq;
        return campaign.submit(step, { dice, faces: context.faces(), ifSeq });
      });
    } catch (error) {
      if (!(error instanceof DieNeeded && options.ask)) throw error;
      dice = [...(dice ?? []), await askFace(error.die, context)];
    }
    ifSeq ??= seen;
  }
}

/** `turn-start "the chief"`: a name from the turn order that has no sheet is the step's `foe`. */
function withFoe(step: Step, { scene, characters }: State): Step {
  const { who, ...rest } = step;
  if (step.do !== 'turn-start' || typeof who !== 'string' || 'foe' in step) return step;
  const foes = foesOf(scene);
  const names = characters.map(({ name }) => name);
  return match(who, foes) && !match(who, names) ? { ...rest, foe: who } : step;
}

function facesIn(texts: readonly string[]): number[] {
  const typed = texts.flatMap((text) => text.split(/[\s,]+/)).filter(Boolean);
  const wrong = typed.find((face) => !/^\d{1,9}$/.test(face));
  if (wrong !== undefined) throw new Refusal(STEP_REFUSALS.face, { typed: quotable(wrong) });
  return typed.map(Number);
}

async function askFace(die: Throw, context: CliContext): Promise<number> {
  const { sides } = die;
  const fault = context.say(STEP_REFUSALS.faceOfDie, { sides });
  const question = describeThrow(die, context.rules.catalog, context.language);
  const isFace = (typed = ''): unknown => /^\d+$/.test(typed.trim()) && faceOn({ sides }, Number(typed));
  return Number(await askText(question, (typed) => (isFace(typed) ? undefined : fault)));
}
