import { type Translated, translated } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';

/** The rulebook is at fault, not the step. */
export class Misuse extends Refusal {
  override readonly name: string = 'Misuse';
}

/** A refusal, or whatever a rulebook's code threw, as one sentence in each language. */
export function causeOf(error: unknown): Translated {
  return translated((language) => {
    if (error instanceof Refusal) return error.say(language);
    // What follows a first line is a list of files or a picture of the code.
    const [line = ''] = (error instanceof Error ? error.message : String(error)).split('\n');
    return /[.!?]$/.test(line.trim()) ? line.trim() : `${line.trim()}.`;
  });
}
