import { Command } from 'commander';
import type { Step, StepKind } from '../../engine/plan/step.ts';
import type { Rules } from '../../engine/rules.ts';
import { Refusal } from '../../language/refusal.ts';
import type { CliContext } from '../context.ts';
import { addStepOptions } from '../steps/options.ts';
import { parametersOf } from '../steps/syntax.ts';
import { stepOf } from '../steps/typed.ts';

export const MALFORMED = {
  en: 'The example of “{step}”, “{example}”, cannot be read: {cause}',
  it: 'L’esempio di “{step}”, “{example}”, non si può leggere: {cause}',
};
export const UNKNOWN_OPTION = {
  en: 'The step has no option {typed}.',
  it: 'Il passo non ha l’opzione {typed}.',
};

/** The steps that a rulebook's examples stand for. */
export function exampleSteps(rulebook: string, rules: Rules, context: CliContext): Promise<Step[]> {
  const kinds = [...rules.steps.values()].filter(({ book, example }) => book?.name === rulebook && example);
  return Promise.all(
    kinds.map((kind) =>
      exampleStep(kind, rules, context).catch((error: Error) => {
        const cause = error instanceof Refusal ? error.say(context.language) : error.message;
        throw new Refusal(MALFORMED, { step: kind.name, example: kind.example ?? '', cause });
      }),
    ),
  );
}

async function exampleStep(kind: StepKind, rules: Rules, context: CliContext): Promise<Step> {
  const parameters = parametersOf(kind, rules);
  const command = new Command().exitOverride().configureOutput({ outputError() {} });
  const options = addStepOptions(command, kind, parameters, context);
  const typed = [...(kind.example ?? '').matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  );
  const { operands, unknown } = command.parseOptions(typed);
  if (unknown[0]) throw new Refusal(UNKNOWN_OPTION, { typed: unknown[0] });
  return stepOf(kind, parameters, { words: operands, options }, []);
}
