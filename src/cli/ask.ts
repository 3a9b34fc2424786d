import { Refusal } from '../language/refusal.ts';
import { printable } from './terminal.ts';

const CANCELLED = {
  en: 'Cancelled. Nothing has changed.',
  it: 'Operazione annullata. Non è cambiato nulla.',
};
/** Questions go to standard error, so that a result can still be piped. */
const output = process.stderr;

/** Whether somebody is there to answer. Without one, refuse and name the option that gives the answer. */
export function canAsk(): boolean {
  return process.stdin.isTTY === true && output.isTTY === true;
}

export function cancelled(): Refusal {
  return new Refusal(CANCELLED);
}

function answered<T>(answer: T | symbol): T {
  if (typeof answer === 'symbol') throw cancelled();
  return answer;
}

/** The answer is no unless it is changed. */
export async function askYesOrNo(question: string, yes: string, no: string): Promise<boolean> {
  const { confirm } = await import('@clack/prompts');
  const message = printable(question);
  return answered<boolean>(
    await confirm({ message, active: yes, inactive: no, initialValue: false, output }),
  );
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
  faultIn: (answer: string) => string | undefined,
): Promise<string> {
  const { text } = await import('@clack/prompts');
  const validate = (answer = ''): string | undefined => faultIn(answer);
  return answered<string>(await text({ message: printable(question), validate, output }));
}
