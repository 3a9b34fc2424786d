import type { Language, Translated } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import { printable } from './terminal.ts';

export const CANCELLED = {
  en: 'Cancelled. Nothing has changed.',
  it: 'Operazione annullata. Non è cambiato nulla.',
};
/** Questions go to standard error, so that a result can still be piped. */
const output = process.stderr;

/** Whether somebody is there to answer. Without one, refuse and name the option that gives the answer. */
export function canAsk(): boolean {
  return process.stdin.isTTY === true && output.isTTY === true;
}

function answered<T>(answer: T | false | symbol): T {
  if (answer === false || typeof answer === 'symbol') throw new Refusal(CANCELLED);
  return answer;
}

/** Refuses unless the answer is changed to yes. */
export async function requireYes(
  { question, yes, no }: Record<'question' | 'yes' | 'no', Translated>,
  language: Language,
): Promise<void> {
  const { confirm } = await import('@clack/prompts');
  const labels = { message: question[language], active: yes[language], inactive: no[language] };
  answered(await confirm({ ...labels, initialValue: false, output }));
}

export async function askChoice(
  question: string,
  choices: readonly { value: string; label: string }[],
): Promise<string> {
  const { select } = await import('@clack/prompts');
  const options = choices.map(({ value, label }) => ({ value, label: printable(label) }));
  return answered<string>(await select({ message: printable(question), options, output }));
}

/** Asks until `faultIn` finds nothing wrong with the answer. */
export async function askText(
  question: string,
  faultIn: (answer?: string) => string | undefined,
): Promise<string> {
  const { text } = await import('@clack/prompts');
  return answered<string>(await text({ message: printable(question), validate: faultIn, output }));
}
