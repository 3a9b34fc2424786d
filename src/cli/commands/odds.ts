import type { Command } from 'commander';
import { choose, match } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Context } from '../context.ts';
import { addExamples } from '../help.ts';
import { HELP, REFUSALS } from '../odds/messages.ts';

const RETIREMENT = ['retirement'];
const OF_RETIREMENT = ['luck', 'trauma', 'die', 'tie'];

type Typed = Readonly<Record<string, string | undefined>>;

/** `odds` and `table`. */
export function addOddsCommands(program: Command, context: Context): void {
  const saving = (command: Command): Command =>
    command.option('--svg <file>', context.say(HELP.svg)).option('--csv <file>', context.say(HELP.csv));

  const retirement = (): Promise<typeof import('../odds/retirement.ts')> => {
    if (!context.rules.rulebook('retirement')) throw new Refusal(REFUSALS.replaced);
    return import('../odds/retirement.ts');
  };

  const odds = program
    .command('odds')
    .description(context.say(HELP.odds))
    .argument('<question>', context.say(HELP.question))
    .option('--simulate <runs>', context.say(HELP.simulate))
    .option('--luck <n>', context.say(HELP.luck))
    .option('--trauma <n>', context.say(HELP.trauma))
    .option('--die <die>', context.say(HELP.die))
    .option('--tie <passes|fails>', context.say(HELP.tie))
    .option('--no-campaign', context.say(HELP.noCampaign))
    .action(async (question: string, typed: Typed, command: Command) => {
      const campaign = command.getOptionValue('campaign') !== false;
      if (!campaign && context.options.campaign !== undefined) throw new Refusal(REFUSALS.eitherCampaign);
      if (match(question, RETIREMENT)) {
        if (typed.simulate !== undefined) throw new Refusal(REFUSALS.onlyQuestion);
        return (await retirement()).oddsOfRetirement({ ...typed, campaign }, context);
      }
      const stray = OF_RETIREMENT.find((name) => typed[name] !== undefined);
      if (stray) throw new Refusal(REFUSALS.onlyRetirement, { option: `--${stray}` });
      return (await import('../odds/question.ts')).oddsOfQuestion(question, typed, context);
    });
  addExamples(saving(odds), context, [
    'odds retirement --luck 10 --trauma 3 --die d8',
    'odds pace.yaml --svg pace.svg --csv pace.csv',
    'odds ambush.yaml --campaign abbey.scarbook',
    'odds melee.yaml --simulate 10000 --seed 7',
  ]);

  const table = program
    .command('table')
    .description(context.say(HELP.table))
    .argument('<name>', context.say(HELP.tableName))
    .option('--tie <fails|passes>', context.say(HELP.tableTie))
    .option('--population <published|career>', context.say(HELP.population))
    .action(async (name: string, typed: Typed) => {
      choose(name, RETIREMENT, REFUSALS.unknownTable);
      return (await retirement()).tableOfRetirement(typed, context);
    });
  addExamples(saving(table), context, [
    'table retirement',
    'table retirement --tie passes --population career',
  ]);
}
