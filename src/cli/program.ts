import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addExchangeCommands } from './commands/exchange.ts';
import { addOddsCommands } from './commands/odds.ts';
import { addRulebookCommands } from './commands/rulebooks.ts';
import { addServeCommand } from './commands/serve.ts';
import type { Context } from './context.ts';
import { translateHelp } from './help.ts';
import { HELP } from './messages.ts';
import { addGlobalOptions } from './options.ts';
import { refuseUsage } from './usage.ts';

export function buildProgram(context: Context): Command {
  const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
  const program = addGlobalOptions(new Command('scarbook'), context.language)
    .description(context.say(HELP.about))
    .version(version, '-V, --version', context.say(HELP.version))
    .helpCommand('help [command]', context.say(HELP.helpCommand));

  addServeCommand(program, context);
  addOddsCommands(program, context);
  addExchangeCommands(program, context);
  addRulebookCommands(program, context);

  const finish = (command: Command): void => {
    translateHelp(command, context);
    command.showSuggestionAfterError(false).exitOverride((error) => refuseUsage(error, command));
    command.commands.forEach(finish);
  };
  finish(program);
  return program;
}
