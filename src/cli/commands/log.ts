import type { Command } from 'commander';
import { dated } from '../../campaign/calendar.ts';
import { findPastOrPresent } from '../../campaign/former.ts';
import type { LoggedEntry } from '../../campaign/ledger.ts';
import { whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import type { CliContext } from '../context.ts';
import { addExamples } from '../help.ts';
import { ExplanationWriter, explanationJson, hanging } from '../story.ts';

const SHOWN = 20;
export const LOG = {
  summary: {
    en: 'Tell the story so far, of everyone or of one',
    it: 'Racconta la storia finora, di tutti o di qualcuno',
  },
  who: { en: 'A character, even one who was removed', it: 'Un personaggio, anche se rimosso' },
  last: {
    en: `The latest this many entries (default ${SHOWN})`,
    it: `Quante voci recenti mostrare (predefinito ${SHOWN})`,
  },
  all: { en: 'Every entry', it: 'Tutte le voci' },
  heading: { en: 'Session {session}, day {day}', it: 'Sessione {session}, giorno {day}' },
  undone: { en: '(undone)', it: '(annullato)' },
  earlier: {
    en: 'Earlier entries are left out; --all shows them.',
    it: 'Le voci precedenti sono omesse; --all le mostra.',
  },
  empty: { en: 'Nothing has happened yet in {file}.', it: 'Non è ancora successo nulla in {file}.' },
};

export function addLogCommand(program: Command, context: CliContext): void {
  const command = program
    .command('log')
    .description(context.say(LOG.summary))
    .argument('[who]', context.say(LOG.who))
    .option('-n, --last <n>', context.say(LOG.last))
    .option('--all', context.say(LOG.all))
    .action((name: string | undefined, { last, all }: { last?: string; all?: boolean }) =>
      context.withCampaign((campaign) => {
        const limit = read(whole(1, 1e9), last ?? SHOWN, '--last');
        const who = name === undefined ? undefined : findPastOrPresent(name, campaign).id;
        const found = campaign.log(all ? { who } : { who, limit: limit + 1 });
        const entries = (all ? found : found.slice(-limit)).map((entry) => ({
          ...dated(entry),
          clauses: entry.clauses.filter((each) => who === undefined || (each.who ?? who) === who),
        }));
        const more = found.length > entries.length;
        if (context.options.json)
          context.printJson({ entries: entries.map((each) => asJson(each, context)), more });
        else if (entries.length === 0) context.print(context.say(LOG.empty, { file: context.campaignPath }));
        else context.print([...(more ? [context.say(LOG.earlier), ''] : []), ...story(entries, context)]);
      }),
    );
  addExamples(command, context, ['log', 'log Mara --all']);
}

function asJson(entry: LoggedEntry, context: CliContext): object {
  const { seq, kind, at, session, day, undone, steps, rolls, clauses } = entry;
  const explanation = explanationJson(clauses, context);
  return { seq, kind, at, session, day, undone, steps, rolls, explanation };
}

function story(entries: readonly LoggedEntry[], context: CliContext): string[] {
  const writer = new ExplanationWriter(context);
  const width = String(entries.at(-1)?.seq).length + 2;
  const lines = entries.flatMap(({ seq, session, day, undone, clauses }, index) => {
    const previous = entries[index - 1];
    const heading = [...(previous ? [''] : []), context.say(LOG.heading, { session, day })];
    const label = `${String(seq).padStart(width)}. ${undone ? `${context.say(LOG.undone)} ` : ''}`;
    const told = hanging(label, writer.tell(clauses));
    return previous?.session === session && previous.day === day ? told : [...heading, ...told];
  });
  return [...lines, ...writer.footnote()];
}
