import type { Command } from 'commander';
import type { StepKind } from '../../engine/plan/step.ts';
import { bare } from '../../language/loose.ts';
import type { Context } from '../context.ts';
import { addExamples } from '../help.ts';
import { describe } from '../steps/describe.ts';
import { GROUPS, STEP_HELP } from '../steps/messages.ts';
import { addStepOptions } from '../steps/options.ts';
import { parametersOf, takesSeveral, usageOf } from '../steps/syntax.ts';
import type { Handling } from '../steps/take.ts';
import { isNested } from '../steps/values.ts';
import { addSettingsCommand } from './settings.ts';

/** Examples of this command line's own syntax, beside the one that a step declares. */
const MORE_EXAMPLES: Readonly<Record<string, readonly string[]>> = {
  'gain-trauma': ['Mara,Ivo --source "a hard battle"'],
  hit: ['Mara,Ivo spi 12 --dice 7,3', 'Mara phy --critical --ask'],
  add: [
    'Brenna --luck 12 --will 3 --phy 10 --men 8 --spi 10 --ast 10',
    'Bandit --npc --phy 8,defence=2 --men 6 --spi 6 --ast sheet=@sheet.yaml',
  ],
  'add-sheet': ['Odo --will 2'],
  'encounter-start': ['--terror foes,wight,7', 'social --sides party:Mara,Ivo --sides guild:Odo'],
  'end-day': ['travel --each Mara:rest,luxury --each Ivo:rests=2'],
  correct: ['day 12 "we lost count"'],
};

/** A short command for every step that the rules declare. To start sooner, only those in `args` get their options. */
export function addStepCommands(program: Command, context: Context, args: readonly string[]): void {
  const typed = new Set(args.map(bare));
  for (const kind of context.rules.steps.values()) {
    const taken = kind.name === 'help' || program.commands.some((each) => each.name() === kind.name);
    const command = program
      .command(taken ? `${kind.book?.name}-${kind.name}` : kind.name)
      .helpGroup(groupOf(kind, context))
      .description(summaryOf(kind, context));
    if (kind.name === 'settings') addSettingsCommand(command, context);
    else if (typed.has(bare(command.name()))) addStep(command, kind, context);
  }
}

function groupOf({ book, needs, who, fields }: StepKind, context: Context): string {
  if (book) return `${context.titleOf(book.name)}:`;
  if (needs) return context.say(GROUPS.encounters);
  return context.say(who !== 'none' || 'name' in fields ? GROUPS.characters : GROUPS.campaign);
}

function summaryOf({ name, book }: StepKind, context: Context): string {
  const { catalog } = context.rules;
  const owner = book?.name ?? 'core';
  const help = catalog.find(`${owner}.help.${name}`);
  return help ? context.say(help) : catalog.label(owner, 'step', name, context.language);
}

function addStep(command: Command, kind: StepKind, context: Context): void {
  const parameters = parametersOf(kind, context.rules);
  const options = addStepOptions(command, kind, parameters, context);

  // Which word is which depends on how many there are, so Commander only lists them and `stepOf` deals them out.
  if (kind.who !== 'none')
    command.argument('[who]', context.say(STEP_HELP.who, { several: takesSeveral(kind) }));
  for (const each of parameters)
    if (each.positional) command.argument(`[${each.field}]`, describe(each, context));
  command.usage(`${usageOf(kind, parameters)} [options]`.trim()).allowExcessArguments();

  if (parameters.some(({ form, bareSheet }) => isNested(form) && !bareSheet))
    command.addHelpText('after', () => `\n${context.say(STEP_HELP.nested)}`);
  const examples = [...(kind.example ? [kind.example] : []), ...(MORE_EXAMPLES[kind.name] ?? [])];
  const shown = examples.length > 0 ? examples : [usageOf(kind, parameters).replace(/ ?\[.*/, '')];
  addExamples(
    command,
    context,
    shown.map((example) => `${command.name()} ${example}`.trim()),
  );

  command.action(async () => {
    const [{ blameOption, stepOf }, { take }, { printOutcome }] = await Promise.all([
      import('../steps/typed.ts'),
      import('../steps/take.ts'),
      import('../story.ts'),
    ]);
    const typed = { words: command.args, options };
    await context.withCampaign(async (campaign) => {
      try {
        const step = await stepOf(
          kind,
          parameters,
          typed,
          campaign.state.characters.map(({ name }) => name),
        );
        printOutcome(await take(step, command.opts<Handling>(), campaign, context), context);
      } catch (error) {
        blameOption(error, parameters, typed);
        throw error;
      }
    });
  });
}
