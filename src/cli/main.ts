#!/usr/bin/env node
import { CommanderError } from 'commander';
import { FILE_FAULTS, RESTORE_REFUSALS } from '../api/ledger/messages.ts';
import { builtIn } from '../built-in.ts';
import { RulebookFaults } from '../engine/compiler/index.ts';
import { format, type Language, type Message } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import { CliContext, SEE_BACKUPS } from './context.ts';
import { whereIs } from './files.ts';
import { UNEXPECTED } from './messages.ts';
import { chosenLanguage, globalOptions, systemLanguage, typedOptions } from './options.ts';
import { buildProgram } from './program.ts';
import { writeLines } from './terminal.ts';
import { respelled } from './usage.ts';

const REFUSED = 2;

/** The store's messages name no command, since the web table shows them too. */
function adviceOn({ reason }: Refusal, language: Language): string {
  const restorable: readonly Message[] = [FILE_FAULTS.damaged, FILE_FAULTS.gone, RESTORE_REFUSALS.unknown];
  return restorable.includes(reason.message) ? ` ${format(SEE_BACKUPS, language)}` : '';
}

/** A rulebook is refused with all of its mistakes. */
function eachIn(refusal: Refusal): Refusal[] {
  if (!(refusal instanceof RulebookFaults)) return [refusal];
  return refusal.faults.map((fault) => Object.assign(fault, { source: refusal.source }));
}

function report(error: unknown, language = systemLanguage()): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : REFUSED;
    return;
  }
  const cause = error instanceof Error ? error.message : String(error);
  const said =
    error instanceof Refusal
      ? eachIn(error).map((each) => whereIs(each) + each.say(language) + adviceOn(each, language))
      : [format(UNEXPECTED, language, { cause })];
  const trace = process.env.SCARBOOK_DEBUG && error instanceof Error ? [error.stack ?? ''] : [];
  // A line break in a file's name must not pass for a second message.
  writeLines(process.stderr, [...said.map((line) => line.replace(/\s*\n\s*/g, ' ')), ...trace]);
  process.exitCode = REFUSED;
}

const args = process.argv.slice(2);
let language: Language | undefined;
process.stderr.on('error', () => {});
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop listening; the command still ends as it would have.
  if (error.code !== 'EPIPE') report(error, language);
});
try {
  const typed = typedOptions(args);
  language = chosenLanguage(typed);
  const options = globalOptions(typed);
  const loader = options.rulebooks.length > 0 && (await import('../hosts/node/rulebook-files.ts'));
  const rules = loader ? await loader.loadRules(options.rulebooks, builtIn) : builtIn;
  const program = await buildProgram(new CliContext(rules, language, options), args);
  await program.parseAsync(args.length > 0 ? respelled(args, program) : ['--help'], { from: 'user' });
} catch (error) {
  report(error, language);
}
