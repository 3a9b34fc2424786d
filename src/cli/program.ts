import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packaged } from '../hosts/node/package.ts';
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
import { addGlobalOptions } from './options.ts';
import { dependsOnCampaign } from './steps/shared-names.ts';
import { refuseUsage } from './usage.ts';

const EXAMPLES_EACH = 2;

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
