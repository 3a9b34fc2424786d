import { type Command, Option } from 'commander';
import { groupBy } from '../../engine/data.ts';
import type { StepKind } from '../../engine/plan/step.ts';
import { Refusal } from '../../language/refusal.ts';
import type { CliContext } from '../context.ts';
import { collect } from '../options.ts';
import { describe, placeholder } from './describe.ts';
import { STEP_HELP, STEP_REFUSALS } from './messages.ts';
import type { Parameter } from './syntax.ts';

/** Gives a command a step's options. The map fills with their texts as the command parses them. */
export function addStepOptions(
  command: Command,
  kind: StepKind,
  parameters: readonly Parameter[],
  context: CliContext,
): ReadonlyMap<Parameter, readonly string[]> {
  const options = new Map<Parameter, string[]>();
  const flags = new Set(parameters.map(({ flag }) => flag));
  for (const parameter of parameters) {
    const { flag, fullFlag, form, positional, path, owner, field, bareSheet } = parameter;
    const hear = (text: string): unknown => options.set(parameter, collect(text, options.get(parameter)));
    const about = describe(parameter, context);
    const negated = context.say(STEP_HELP.not, { label: context.label(owner, form.labelledAs ?? field) });
    const add = (term: string, description: string, listed: boolean, text?: string): void => {
      const option = new Option(term, description).hideHelp(!listed);
      if (path.length > 1 || bareSheet) option.helpGroup(`${context.titleOf(owner)}:`);
      command.addOption(option).on(`option:${option.name()}`, (value: string) => hear(text ?? value));
    };
    for (const name of fullFlag && !flags.has(fullFlag) ? [flag, fullFlag] : [flag]) {
      const listed = name === flag && !(parameter.answers && kind.bookkeeping);
      if (form.type === 'flag' || bareSheet) add(`--${name}`, about, listed && form.default !== true, 'true');
      else add(`--${name} <${placeholder(form)}>`, about, listed && !positional);
      if (form.type === 'flag') add(`--no-${name}`, negated, listed && form.default === true, 'false');
    }
  }
  for (const [shared, alike] of groupBy(parameters, ({ sharedFlag }) => sharedFlag)) {
    if (!shared) continue;
    const values = { typed: `--${shared}`, options: alike.map(({ flag }) => `--${flag}`).join(', ') };
    command.addOption(new Option(`--${shared} [value]`).hideHelp()).on(`option:${shared}`, () => {
      throw new Refusal(STEP_REFUSALS.whichOption, values);
    });
  }
  command
    .option('--dice <faces>', context.say(STEP_HELP.dice), collect)
    .option('--ask', context.say(STEP_HELP.ask));
  if (kind.name === 'end-day') command.option('-y, --yes', context.say(STEP_HELP.yes));
  return options;
}
