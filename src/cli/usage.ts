import type { Command, CommanderError } from 'commander';
import { choose, match, nearest, quotable, unknownAmong } from '../language/loose.ts';
import { Refusal } from '../language/refusal.ts';
import { USAGE } from './messages.ts';

/** What people call a command before they know its name. These are only suggested, so a rulebook may take them. */
const GUESSES: Readonly<Record<string, readonly string[]>> = {
  add: ['new', 'create', 'init', 'character'],
  status: ['list', 'ls', 'show', 'sheet', 'party', 'characters'],
  log: ['history', 'story', 'chronicle'],
  remove: ['delete', 'rm'],
  correct: ['edit', 'fix'],
  settings: ['set', 'config'],
  'encounter-start': ['encounter', 'battle', 'fight', 'combat'],
  'turn-start': ['turn', 'next'],
  'roll-initiative': ['initiative'],
  'pass-hours': ['hour', 'hours', 'wait'],
  'end-day': ['day', 'rest', 'sleep', 'camp', 'travel'],
};

const declaredGuesses = new WeakMap<Command, readonly string[]>();

export function addGuesses(command: Command, guesses: readonly string[]): void {
  declaredGuesses.set(command, guesses);
}

function flagsOf(command: Command | null): string[] {
  return command ? [...command.options.flatMap(({ long }) => long ?? []), ...flagsOf(command.parent)] : [];
}

function commandsOf({ commands }: Command): string[] {
  return commands.map((each) => each.name());
}

function unknownCommand(typed: string, parent: Command): Refusal {
  const names = commandsOf(parent);
  const guessed = parent.commands.find((each) =>
    match(typed, declaredGuesses.get(each) ?? GUESSES[each.name()] ?? []),
  );
  const near = guessed?.name() ?? nearest(typed, names);
  return near
    ? unknownAmong(typed, names, USAGE.unknownCommand, near)
    : new Refusal(USAGE.strangeCommand, { typed: quotable(typed) });
}

/** The arguments with commands and options spelled as they are declared: `Add` as `add`, `--NPC` as `--npc`. */
export function respelled(args: readonly string[], program: Command): string[] {
  let command = program;
  let expects: 'command' | 'topic' | 'words' | 'text' = 'command';
  let isValue = false;
  return args.map((arg) => {
    const wasValue = isValue;
    isValue = false;
    if (arg === '--') expects = 'text';
    if (wasValue || expects === 'text') return arg;
    if (arg.startsWith('--')) {
      const [typed = '', ...value] = arg.split('=');
      const flag = match(typed, [...flagsOf(command), '--help']) ?? typed;
      const option = [...command.options, ...program.options].find(({ long }) => long === flag);
      isValue = value.length === 0 && option?.required === true;
      return [flag, ...value].join('=');
    }
    if (expects === 'words' || arg.startsWith('-') || command.commands.length === 0) return arg;
    if (match(arg, ['help'])) {
      expects = 'topic';
      return 'help';
    }
    const name = match(arg, commandsOf(command));
    if (expects === 'topic' && !name) throw unknownCommand(arg, command);
    const named = command.commands.find((each) => each.name() === name);
    if (named) command = named;
    else expects = 'words';
    return name ?? arg;
  });
}

/** Throws Commander's complaint as a refusal, which speaks both languages. Help and the version pass through. */
export function refuseUsage(error: CommanderError, command: Command): never {
  const code = error.code.replace('commander.', '');
  if (error.exitCode === 0 || code === 'help') throw error;
  const typed = /'(.*)'/s.exec(error.message)?.[1] ?? '';
  if (code === 'unknownCommand') throw unknownCommand(typed, command);
  if (code === 'unknownOption') choose(typed.split('=')[0] ?? '', flagsOf(command), USAGE.unknownOption);
  const excess = command.args[command.registeredArguments.length] ?? '';
  if (code === 'excessArguments') throw new Refusal(USAGE[code], { typed: excess, command: command.name() });
  if (code === 'missingArgument' || code === 'optionMissingArgument')
    throw new Refusal(USAGE[code], { typed, command: command.name() });
  throw new Refusal(USAGE.other, { cause: error.message.replace(/^error: /, '') });
}
