import type { Outcome } from '../campaign/campaign.ts';
import { statusesAfter } from '../campaign/touched.ts';
import type { Data } from '../engine/data.ts';
import { type Clause, plainSentence, sentences } from '../engine/explain/explanation.ts';
import type { CliContext } from './context.ts';

const MARK = '*';
export const FOOTNOTE = {
  en: `${MARK} Our stand-in for a value that is missing from the book’s text. You can enter the book’s own.`,
  it: `${MARK} Valore nostro, al posto di uno che manca nel testo del manuale. Puoi inserire quello originale.`,
};

/** Puts clauses into words. It marks stand-ins, and remembers that it owes a footnote. */
export class ExplanationWriter {
  readonly context: CliContext;
  #marked = false;

  constructor(context: CliContext) {
    this.context = context;
  }

  mark(text: string, standIn: boolean | undefined): string {
    this.#marked ||= standIn === true;
    return standIn ? text + MARK : text;
  }

  /** A line for each character's part in a step. */
  tell(clauses: readonly Clause[]): string[] {
    const { catalog } = this.context.rules;
    const { language } = this.context;
    return sentences(clauses, catalog, language).map((sentence) =>
      plainSentence(sentence, catalog, language, (text) => this.mark(text, true)),
    );
  }

  footnote(): string[] {
    return this.#marked ? ['', this.context.say(FOOTNOTE)] : [];
  }
}

export function explanationJson(said: readonly Clause[], { rules, language }: CliContext): Data[] {
  return sentences(said, rules.catalog, language).flatMap(({ name, day, clauses }) =>
    clauses.map(({ text, standIn }) => ({ name, day, text, ...(standIn && { standIn }) })),
  );
}

/** A step's result as `--json` prints it. */
export function outcomeJson(outcome: Outcome, context: CliContext): Data {
  return {
    rolls: outcome.rolls.map(({ sides, fudge, result }) => ({ sides, ...(fudge && { fudge }), result })),
    characters: statusesAfter(outcome, context.rules),
    explanation: explanationJson(outcome.clauses, context),
  };
}

/** Tells what one saved step did, in words or as JSON. */
export function printOutcome(outcome: Outcome, context: CliContext): void {
  const { entry } = outcome;
  context.follow(outcome.state);
  if (context.options.json) {
    context.printJson({ step: entry?.seq, do: entry?.steps[0]?.do, ...outcomeJson(outcome, context) });
    return;
  }
  const writer = new ExplanationWriter(context);
  context.print([...writer.tell(outcome.clauses), ...writer.footnote()]);
}

/** Lines under a label, such as a step's number. */
export function hanging(label: string, lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === 0 ? label : ' '.repeat(label.length)) + line);
}
