import type { Campaign, Outcome } from '../../campaign/campaign.ts';
import type { Throw } from '../../dice/dice.ts';
import { DieNeeded, faceOn, fallingAgain, sidesOf } from '../../dice/given.ts';
import { describeThrow } from '../../engine/explain/explanation.ts';
import type { Step } from '../../engine/plan/step.ts';
import { type Choice, ChoiceNeeded, givenAnswers } from '../../engine/play/choices.ts';
import type { Option } from '../../engine/rulebook/choice.ts';
import type { State } from '../../engine/state/state.ts';
import { foesOf } from '../../engine/steps/combatants.ts';
import { match, quotable } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { askChoice, askText, canAsk } from '../ask.ts';
import type { CliContext } from '../context.ts';
import { ExplanationWriter } from '../story.ts';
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
  let step = withChange(withFoe(typed, campaign.state));
  // An answer holds only for the campaign that its question was about.
  let ifSeq: number | undefined;
  if (step.do === 'end-day') {
    step = await withKindOfDays(step, campaign.state, context);
    const { seq } = campaign.ledger.head();
    if (!options.yes && (await confirmDays(step, campaign.state, context))) ifSeq = seq;
  }

  const answers: Option[] = [];
  const [fallen, fresh] = [[] as number[], context.faces()];
  let shown = 0;
  for (;;) {
    let seen = 0;
    try {
      return campaign.ledger.transaction(() => {
        seen = campaign.ledger.head().seq;
        // With nobody to ask, each choice takes its rule's default.
        const chooser = canAsk() ? givenAnswers(answers) : undefined;
        return campaign.submit(step, { dice, faces: fallingAgain(fallen, fresh), chooser, ifSeq });
      });
    } catch (error) {
      if (error instanceof ChoiceNeeded) {
        context.warn(new ExplanationWriter(context).tell(error.told.slice(shown)));
        // The answer itself will be told next.
        shown = error.told.length + 1;
        answers.push(await askAnswer(error.choice, context));
      } else if (error instanceof DieNeeded && options.ask)
        dice = [...(dice ?? []), await askFace(error.die, context)];
      else throw error;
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

/** `counter Mara Torches -1`: a value with a sign is the step's `change`. */
function withChange(step: Step): Step {
  const { value, ...rest } = step;
  const isSigned = step.do === 'core.counter' && /^\s*[+−-]/.test(String(value));
  return isSigned && !('change' in step) ? { ...rest, change: value } : step;
}

/** Not a number unless it could be printed on some die. */
function printedIn(typed: string): number {
  const digits = typed.trim().replace('−', '-');
  return /^[+-]?\d{1,9}$/.test(digits) ? Number(digits) + 0 : Number.NaN;
}

function facesIn(texts: readonly string[]): number[] {
  const typed = texts.flatMap((text) => text.split(/[\s,]+/)).filter(Boolean);
  const wrong = typed.find((face) => Number.isNaN(printedIn(face)));
  if (wrong !== undefined) throw new Refusal(STEP_REFUSALS.face, { typed: quotable(wrong) });
  return typed.map(printedIn);
}

async function askFace(die: Throw, context: CliContext): Promise<number> {
  const fault = context.say(STEP_REFUSALS.faceOfDie, { sides: String(sidesOf(die)) });
  const question = describeThrow(die, context.rules.catalog, context.language);
  const faultIn = (typed = ''): string | undefined => (faceOn(die, printedIn(typed)) ? undefined : fault);
  return printedIn(await askText(question, faultIn));
}

/** The rule's default comes first, so that Enter takes it. */
async function askAnswer(choice: Choice, { language }: CliContext): Promise<Option> {
  const isDefault = ({ option }: { option: Option }): number => Number(option === choice.default);
  const options = choice.options.toSorted((a, b) => isDefault(b) - isDefault(a));
  const labels = options.map(({ label }, at) => ({ value: String(at), label: label[language] }));
  const answer = await askChoice(`${choice.name}: ${choice.question[language]}`, labels);
  return options[Number(answer)]?.option ?? choice.default;
}
