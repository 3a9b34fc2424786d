import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { EMPTY_STATE } from '../engine/state/state.ts';
import { packaged } from '../hosts/node/package.ts';
import { match } from '../language/loose.ts';
import { addExchangeCommands } from './commands/exchange.ts';
import { addLogCommand } from './commands/log.ts';
import { addOddsCommands } from './commands/odds.ts';
import { addRulebookCommands } from './commands/rulebooks.ts';
import { addRunCommand } from './commands/run.ts';
import { addServeCommand } from './commands/serve.ts';
import { addStatusCommand } from './commands/status.ts';
import { addStepCommands } from './commands/steps.ts';
import type { CliContext } from './context.ts';
import { addExamples, examplesOf, translateHelp } from './help.ts';
import { HELP, SECTIONS } from './messages.ts';
import { addGlobalOptions, commandIn } from './options.ts';
import { dependsOnCampaign } from './steps/shared-names.ts';
import { refuseUsage } from './usage.ts';

const EXAMPLES_EACH = 2;

/** The rulebooks that a campaign holds have commands and options, so any step and the help must know them. */
async function followCampaign(program: Command, context: CliContext, args: readonly string[]): Promise<void> {
  const typed = commandIn(args);
  const others = program.commands.map((each) => each.name());
  if (typed !== undefined && match(typed, others)) return;
  const wantsHelp =
    !typed || match(typed, ['help']) || args.some((arg) => arg === '-h' || match(arg, ['--help']));
  context.follow(
    await context.storedState().catch((error) => (wantsHelp ? EMPTY_STATE : Promise.reject(error))),
  );
}

export async function buildProgram(context: CliContext, args: readonly string[]): Promise<Command> {
  const { version } = JSON.parse(readFileSync(packaged('package.json'), 'utf8')) as { version: string };
  const program = addGlobalOptions(new Command('scarbook'), context.language)
    .description(context.say(HELP.about))
    .version(version, '-V, --version', context.say(HELP.version));

  program.commandsGroup(context.say(SECTIONS.play));
  addServeCommand(program, context);
  addStatusCommand(program, context);
  addLogCommand(program, context);
  addRunCommand(program, context);
  program.helpCommand('help [command]', context.say(HELP.helpCommand));
  program.commandsGroup(context.say(SECTIONS.odds));
  addOddsCommands(program, context, args);
  program.commandsGroup(context.say(SECTIONS.files));
  addExchangeCommands(program, context);
  addRulebookCommands(program, context);
  await followCampaign(program, context, args);
  const state = dependsOnCampaign(args, context.rules) && (await context.withCampaign(({ state }) => state));
  addStepCommands(program, context, args, state || undefined);
  addExamples(program, context, [
    ...context.rules.rulebooks.flatMap((book) => examplesOf(book).slice(0, EXAMPLES_EACH)),
    ...['undo', 'status', 'help end-day'],
  ]);

  const finish = (command: Command): void => {
    translateHelp(command, context);
    command.showSuggestionAfterError(false).exitOverride((error) => refuseUsage(error, command));
    command.commands.forEach(finish);
  };
  finish(program);
  return program;
}
