/** How something that varies names its step. */
import type { QuestionDraft, WrittenAxis } from './draft.ts';

type Part = 'steps' | 'round';
type StepKey = 'step' | 'repeatStep' | 'fightStep';

export function stepKey(part: Part, { fight }: QuestionDraft): StepKey {
  if (part === 'steps') return 'step';
  return fight ? 'fightStep' : 'repeatStep';
}

/** The path of its step in the draft. */
export function stepOf({
  step,
  repeatStep,
  fightStep,
}: Pick<WrittenAxis, StepKey>): [Part, number] | undefined {
  const number = step ?? repeatStep ?? fightStep;
  return number === undefined ? undefined : [step === undefined ? 'round' : 'steps', number - 1];
}
