import { Command } from 'commander';
import type { Rules } from '../../engine/rules.ts';
import type { Step, StepKind } from '../../engine/step.ts';
import { collect } from '../options.ts';
import { parametersOf } from '../steps/syntax.ts';
import { stepOf } from '../steps/typed.ts';

/** The steps that a rulebook's examples stand for. One that cannot be read is left out, and so reaches nothing. */
export async function exampleSteps(rulebook: string, rules: Rules): Promise<Step[]> {
  const kinds = [...rules.steps.values()].filter(({ book, example }) => book?.name === rulebook && example);
  const read = await Promise.allSettled(kinds.map((kind) => exampleStep(kind, rules)));
  return read.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
}

async function exampleStep(kind: StepKind, rules: Rules): Promise<Step> {
  const parameters = parametersOf(kind, rules);
  const options = new Map<(typeof parameters)[number], string[]>();
  const command = new Command();
  for (const parameter of parameters) {
    const { flag, form } = parameter;
    const hear = (text: string): void => void options.set(parameter, collect(text, options.get(parameter)));
    if (form.type !== 'flag') command.option(`--${flag} <value>`).on(`option:${flag}`, hear);
    else {
      command.option(`--${flag}`).on(`option:${flag}`, () => hear('true'));
      command.option(`--no-${flag}`).on(`option:no-${flag}`, () => hear('false'));
    }
  }
  const typed = [...(kind.example ?? '').matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  );
  const { operands } = command
    .exitOverride()
    .configureOutput({ outputError() {} })
    .parseOptions(typed);
  return stepOf(kind, parameters, { words: operands, options }, []);
}
