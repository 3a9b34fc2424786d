import { Command, Option } from 'commander';
import { name, whole } from '../engine/schema/fields.ts';
import { read } from '../engine/schema/read.ts';
import { choose } from '../language/loose.ts';
import { format, LANGUAGES, type Language, languageOf } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import { GLOBAL_OPTIONS, USAGE } from './messages.ts';
import { respelled } from './usage.ts';

/** The options that every command takes, before or after its name. */
export interface GlobalOptions {
  /** Only if it was given. */
  readonly campaign: string | undefined;
  readonly json: boolean;
  readonly seed: number | undefined;
  /** The paths after each `--rulebook`. */
  readonly rulebooks: readonly string[];
}

interface TypedOptions {
  readonly campaign?: string;
  readonly lang?: string;
  readonly json?: boolean;
  readonly seed?: string;
  readonly rulebook?: string[];
}

const SEED = whole(0, 2 ** 32 - 1).optional();

/** For an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function addGlobalOptions(program: Command, language: Language): Command {
  for (const [flags, help] of Object.entries(GLOBAL_OPTIONS)) {
    const option = new Option(flags, format(help, language));
    program.addOption(option.long === '--rulebook' ? option.argParser(collect) : option);
  }
  return program;
}

/** Reads the global options ahead of the rest, because the commands are built from the rules and the language. */
export function typedOptions(args: readonly string[]): TypedOptions {
  return preParsed(args).options;
}

/** The command's name, as it was typed. */
export function commandIn(args: readonly string[]): string | undefined {
  return preParsed(args).operands[0];
}

function preParsed(args: readonly string[]): { options: TypedOptions; operands: string[] } {
  const parser = addGlobalOptions(new Command(), 'en')
    .exitOverride()
    .configureOutput({ outputError() {} });
  try {
    const { operands } = parser.parseOptions(respelled(args, parser));
    return { operands, options: parser.opts() };
  } catch {
    // The full parse meets the same fault, and reports it in the right language.
    return { operands: [], options: parser.opts() };
  }
}

export function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return languageOf(LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale);
}

export function chosenLanguage({ lang }: TypedOptions): Language {
  if (lang === undefined) return systemLanguage();
  const [tag = ''] = read(name(), lang, '--lang').split(/[-_.]/);
  return choose(tag, LANGUAGES, USAGE.unknownLanguage) as Language;
}

export function globalOptions({ campaign, json = false, seed, rulebook = [] }: TypedOptions): GlobalOptions {
  if (campaign?.trim() === '') throw new Refusal(USAGE.optionMissingArgument, { typed: '--campaign' });
  return { campaign, json, seed: read(SEED, seed, '--seed'), rulebooks: rulebook };
}
