import type { Command } from 'commander';
import type { StepKind } from '../../engine/plan/step.ts';
import type { Rules } from '../../engine/rules.ts';
import type { State } from '../../engine/state/state.ts';
import { bare } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import type { CliContext } from '../context.ts';
import { addExamples } from '../help.ts';
import { describe } from '../steps/describe.ts';
import { GROUPS, STEP_HELP } from '../steps/messages.ts';
import { addStepOptions } from '../steps/options.ts';
import { stepMeant } from '../steps/shared-names.ts';
import { parametersOf, takesSeveral, usageOf } from '../steps/syntax.ts';
import { take } from '../steps/take.ts';
import { blameOption, stepOf } from '../steps/typed.ts';
import { isNested } from '../steps/values.ts';
import { printOutcome } from '../story.ts';
import { addGuesses } from '../usage.ts';
import { addSettingsCommand } from './settings.ts';

/**
 * A command for every step that the rules declare. To start sooner, only those in `args` get their options.
 * `state` is the campaign's, if it takes that to tell which step is meant.
 */
export function addStepCommands(
  program: Command,
  context: CliContext,
  args: readonly string[],
  state?: State,
): void {
  const rules = state ? context.rules.forCampaign(state) : context.rules;
  const typed = new Set(args.map(bare));
  const isTaken = (name: string): boolean =>
    name === 'help' || program.commands.some((each) => each.name() === name);
  const taken = new Set([...rules.steps.values()].filter(({ name }) => isTaken(name)));

  for (const kind of rules.steps.values()) {
    // It carries a whole file, which `import` or the lab hands it.
    if (kind.logged) continue;
    const listed = taken.has(kind) ? `${kind.book?.name}-${kind.name}` : rules.nameOf(kind);
    const command = program.command(listed).helpGroup(groupOf(kind, context));
    command.description(summaryOf(kind, context));
    const guesses = rules.catalog.find(`${kind.book?.name}.guess.${kind.name}`);
    if (guesses) addGuesses(command, context.say(guesses).split(','));
    if (kind.id === 'settings') addSettingsCommand(command, context);
    else if (typed.has(bare(listed))) addStep(command, kind, rules, context);
    if (listed !== kind.id && typed.has(bare(kind.id)))
      addStep(program.command(kind.id, { hidden: true }), kind, rules, context);
  }

  const shared = rules.stepNames.find(
    (name) => typed.has(bare(name)) && !isTaken(name) && !rules.step(name)?.logged,
  );
  if (!shared || !state) return;
  const command = program.command(shared, { hidden: true });
  const meant = stepMeant(shared, args, rules, state);
  if (meant instanceof Refusal) {
    command.description(meant.say(context.language)).allowUnknownOption().allowExcessArguments();
    command.action(() => Promise.reject(meant));
  } else addStep(command, meant, rules, context, shared);
}

function groupOf({ book, name, needs, who }: StepKind, context: CliContext): string {
  if (book) return `${context.titleOf(book.name)}:`;
  if (needs) return context.say(GROUPS.encounters);
  return context.say(who !== 'none' || name === 'add' ? GROUPS.characters : GROUPS.campaign);
}

function summaryOf({ name, book }: StepKind, context: CliContext): string {
  const { catalog } = context.rules;
  const owner = book?.name ?? 'core';
  const help = catalog.find(`${owner}.help.${name}`);
  return help ? context.say(help) : catalog.label(owner, 'step', name, context.language);
}

/** `name` is what the campaign is sent as `do`. */
function addStep(command: Command, kind: StepKind, rules: Rules, context: CliContext, name = kind.id): void {
  const parameters = parametersOf(kind, rules);
  const options = addStepOptions(command, kind, parameters, context);

  // Which word is which depends on how many there are, so Commander only lists them and `stepOf` deals them out.
  if (kind.who !== 'none')
    command.argument('[who]', context.say(STEP_HELP.who, { several: takesSeveral(kind) }));
  for (const each of parameters)
    if (each.positional) command.argument(`[${each.field}]`, describe(each, context));
  command.usage(`${usageOf(kind, parameters)} [options]`.trim()).allowExcessArguments();

  if (parameters.some(({ form, bareSheet, answers }) => isNested(form) && !bareSheet && !answers))
    command.addHelpText('after', () => `\n${context.say(STEP_HELP.nested)}`);
  const example = kind.example ?? usageOf(kind, parameters).replace(/ ?\[.*/, '');
  addExamples(command, context, [`${command.name()} ${example}`.trim()]);

  command.action(() =>
    context.withCampaign(async (campaign) => {
      const typed = { words: command.args, options };
      const names = campaign.state.characters.map((each) => each.name);
      try {
        const step = await stepOf(kind, parameters, typed, names);
        printOutcome(await take({ ...step, do: name }, command.opts(), campaign, context), context);
      } catch (error) {
        blameOption(error, parameters, typed);
        throw error;
      }
    }),
  );
}
