import { type Command, Option } from 'commander';
import type { StepKind } from '../../engine/plan/step.ts';
import type { Context } from '../context.ts';
import { collect } from '../options.ts';
import { describe, labelOf, placeholder } from './describe.ts';
import { STEP_HELP } from './messages.ts';
import type { Parameter } from './syntax.ts';

/** Gives a command a step's options. The map fills with their texts as the command parses them. */
export function addStepOptions(
  command: Command,
  kind: StepKind,
  parameters: readonly Parameter[],
  context: Context,
): ReadonlyMap<Parameter, readonly string[]> {
  const options = new Map<Parameter, string[]>();
  const flags = new Set(parameters.map(({ flag }) => flag));
  for (const parameter of parameters) {
    const hear = (text: string): unknown => options.set(parameter, collect(text, options.get(parameter)));
    addOptions(command, parameter, context, hear);
    const { fullFlag } = parameter;
    if (fullFlag && !flags.has(fullFlag))
      addOptions(command, { ...parameter, flag: fullFlag }, context, hear, true);
  }
  command
    .option('--dice <faces>', context.say(STEP_HELP.dice), collect)
    .option('--ask', context.say(STEP_HELP.ask));
  if (kind.name === 'end-day') command.option('-y, --yes', context.say(STEP_HELP.yes));
  return options;
}

function addOptions(
  command: Command,
  parameter: Parameter,
  context: Context,
  hear: (text: string) => void,
  unlisted = false,
): void {
  const { flag, form, positional, path, owner, bareSheet } = parameter;
  const add = (flags: string, description: string, hidden: boolean, text?: string): void => {
    const option = new Option(flags, description).hideHelp(hidden || unlisted);
    if (path.length > 1 || bareSheet) option.helpGroup(`${context.titleOf(owner)}:`);
    command.addOption(option).on(`option:${option.name()}`, (value: string) => hear(text ?? value));
  };
  if (form.type === 'flag' || bareSheet)
    add(`--${flag}`, describe(parameter, context), form.default === true, 'true');
  else add(`--${flag} <${placeholder(form)}>`, describe(parameter, context), positional);
  if (form.type !== 'flag') return;
  const label = labelOf(parameter, context);
  add(`--no-${flag}`, context.say(STEP_HELP.not, { label }), form.default !== true, 'false');
}
