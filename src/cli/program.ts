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
import type { Context } from './context.ts';
import { addExamples, translateHelp } from './help.ts';
import { HELP, SECTIONS } from './messages.ts';
import { addGlobalOptions } from './options.ts';
import { refuseUsage } from './usage.ts';

export function buildProgram(context: Context, args: readonly string[]): Command {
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
  addOddsCommands(program, context);
  program.commandsGroup(context.say(SECTIONS.files));
  addExchangeCommands(program, context);
  addRulebookCommands(program, context);
  addStepCommands(program, context, args);
  addExamples(program, context, [
    'add Mara --luck 12 --will 3 --phy 10 --men 8 --spi 10 --ast 10',
    'hit Mara phy 2d6+1',
    'hit Mara phy 16 --dice 7',
    'undo',
    'end-day rest --days 3',
    'status',
    'odds retirement --luck 10 --trauma 3 --die d8',
    'help end-day',
  ]);

  const finish = (command: Command): void => {
    translateHelp(command, context);
    command.showSuggestionAfterError(false).exitOverride((error) => refuseUsage(error, command));
    command.commands.forEach(finish);
  };
  finish(program);
  return program;
}
