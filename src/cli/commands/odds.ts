import type { Command } from 'commander';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import type { ReportKind } from '../../engine/rulebook/parts/lab.ts';
import { match, unknownAmong } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import type { CliContext } from '../context.ts';
import { addExamples } from '../help.ts';
import { HELP, REFUSALS } from '../odds/messages.ts';
import { addReportOptions } from '../odds/options.ts';

const QUESTIONS = [
  'odds pace.yaml --svg pace.svg --csv pace.csv',
  'odds ambush.yaml --campaign abbey.scarbook',
  'odds melee.yaml --simulate 10000 --seed 7',
];

/** `odds` and `table`. */
export function addOddsCommands(program: Command, context: CliContext, args: readonly string[]): void {
  const odds = program
    .command('odds')
    .description(context.say(HELP.odds))
    .argument('<question>', context.say(HELP.question))
    .option('--simulate <runs>', context.say(HELP.simulate))
    .option('--no-campaign', context.say(HELP.noCampaign));
  const table = program
    .command('table')
    .description(context.say(HELP.table))
    .argument('<name>', context.say(HELP.tableName));
  addReports(odds, 'odds', context, args);
  addReports(table, 'table', context, args);
}

function addReports(command: Command, kind: ReportKind, context: CliContext, args: readonly string[]): void {
  const books = context.rules.rulebooks.filter(({ reports }) => reports?.[kind]);
  const names = books.map(({ name }) => name);
  const named = (typed: string): Rulebook | undefined => books.find(({ name }) => match(typed, [name]));
  // The options are needed before the arguments can be parsed, so the report that is meant is looked for first.
  const meant = args.flatMap((arg, at) => (args[at - 1] === '--rulebook' ? [] : (named(arg) ?? [])));
  command.option('--svg <file>', context.say(HELP.svg)).option('--csv <file>', context.say(HELP.csv));
  const options = addReportOptions(command, kind, [...new Set([...meant, ...books])], context);
  const examples = kind === 'odds' ? QUESTIONS : names.map((name) => `table ${name}`);
  if (examples.length > 0) addExamples(command, context, examples);

  command.action(async (name: string, typed: { simulate?: string; campaign?: boolean }) => {
    if (typed.campaign === false && context.options.campaign !== undefined)
      throw new Refusal(REFUSALS.eitherCampaign);
    const book = named(name);
    const heir = books.find(({ replaces }) => replaces && match(name, [replaces]));
    if (heir) throw new Refusal(REFUSALS.replaced, { name, heir: heir.name });
    if (!book && kind === 'table')
      throw names.length === 0
        ? new Refusal(REFUSALS.noTables)
        : unknownAmong(name, names, REFUSALS.unknownTable);
    const own = options.filter(({ owner }) => owner === book?.name);
    const stray = options.find(
      ({ flag, texts }) => texts.length > 0 && !own.some((each) => each.flag === flag),
    );
    if (stray)
      throw new Refusal(REFUSALS.otherReport, { option: stray.flag, kind, name: stray.owner, file: !book });
    if (book && typed.simulate !== undefined) throw new Refusal(REFUSALS.onlyQuestion, { name: book.name });

    const { answerQuestion, answerReport } = await import('../odds/answer.ts');
    return book ? answerReport(book, kind, own, typed, context) : answerQuestion(name, typed, context);
  });
}
