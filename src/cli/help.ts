import { type Command, Help } from 'commander';
import type { Rulebook } from '../engine/rulebook/definition.ts';
import type { CliContext } from './context.ts';
import { HEADINGS, HELP } from './messages.ts';
import { printable } from './terminal.ts';

/** A copy's examples name the copy in place of its original, except after `--from`, which takes a built-in. */
export function examplesOf({ name, replaces, examples = [] }: Rulebook): readonly string[] {
  if (!replaces) return examples;
  const original = RegExp(`(?<!--from) ${replaces}(?![\\w-])`);
  return examples.map((each) => each.replace(original, ` ${name}`));
}

/** Ends a command's help with these examples and the rulebooks' own for it, each given without the leading `scarbook`. */
export function addExamples(command: Command, context: CliContext, examples: readonly string[]): Command {
  const declared = context.rules.rulebooks
    .flatMap(examplesOf)
    .filter((example) => example.startsWith(`${command.name()} `));
  const lines = [...new Set([...examples, ...declared])].map((example) => `  scarbook ${example}`);
  return command.addHelpText('after', () => ['', context.say(HELP.examples), ...lines].join('\n'));
}

/** Has a command's help speak the reader's language. */
export function translateHelp(command: Command, context: CliContext): void {
  command
    .helpOption('-h, --help', context.say(HELP.help))
    .configureOutput({
      writeOut: (text) => process.stdout.write(printable(text)),
      writeErr: (text) => process.stderr.write(printable(text)),
      outputError() {},
    })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => context.say(HEADINGS[title] ?? '{title}', { title }),
      subcommandTerm: (each) => each.name(),
      // Commander would add "(default: …)" in English.
      optionDescription: ({ description }) => description,
      argumentDescription: ({ description }) => description,
      visibleGlobalOptions(this: Help, each) {
        return Help.prototype.visibleGlobalOptions
          .call(this, each)
          .filter(({ long }) => long !== '--version');
      },
    });
}
