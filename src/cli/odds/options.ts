import { type Command, Help, Option } from 'commander';
import type * as z from 'zod';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import { type ReportKind, reportTitle } from '../../engine/rulebook/parts/lab.ts';
import { formOf } from '../../engine/schema/form.ts';
import type { CliContext } from '../context.ts';
import { describe, placeholder } from '../steps/describe.ts';
import { kebab, type Parameter } from '../steps/syntax.ts';

/** A field of a report. `texts` fills as the command is parsed. */
export type ReportOption = Parameter & { readonly schema: z.ZodType; readonly texts: string[] };

const TERM_WIDTH = 22;

function termOf({ flag, form }: Parameter): string {
  return form.type === 'flag' ? `--${flag}` : `--${flag} <${placeholder(form)}>`;
}

/**
 * Gives a command the options of these rulebooks' reports, and lists each report in its help.
 * Where two have an option of one name, the first says whether it takes a value.
 */
export function addReportOptions(
  command: Command,
  kind: ReportKind,
  books: readonly Rulebook[],
  context: CliContext,
): ReportOption[] {
  const options = books.flatMap(({ name: owner, reports }) =>
    Object.entries(reports?.[kind]?.fields ?? {}).map(([field, schema]): ReportOption => {
      const [flag, form] = [kebab(field), formOf(schema)];
      return { owner, field, path: [field], flag, form, positional: false, schema, texts: [] };
    }),
  );
  const add = (term: string, hear: (text?: string) => void): void => {
    const option = new Option(term).hideHelp();
    if (!command.options.some(({ long }) => long === option.long)) command.addOption(option);
    command.on(`option:${option.name()}`, hear);
  };
  for (const option of options) {
    add(termOf(option), (text = 'true') => option.texts.push(text));
    if (option.form.type === 'flag') add(`--no-${option.flag}`, () => option.texts.push('false'));
  }

  const help = new Help();
  const section = ({ name }: Rulebook): string[] => [
    `\n${kind} ${name}: ${context.say(reportTitle(name, kind, context.rules.catalog))}`,
    ...options
      .filter(({ owner }) => owner === name)
      .map((option) => help.formatItem(termOf(option), TERM_WIDTH, describe(option, context), help)),
  ];
  command.addHelpText('after', () => books.flatMap(section).join('\n'));
  return options;
}
