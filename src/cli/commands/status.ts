import type { Command } from 'commander';
import { findMember } from '../../engine/state/cast.ts';
import { statusOf } from '../../engine/state/status.ts';
import type { CliContext } from '../context.ts';
import { addExamples } from '../help.ts';
import { commaList } from '../steps/values.ts';

export const STATUS = {
  summary: { en: 'Draw the sheets as they stand', it: 'Disegna le schede così come sono' },
  who: { en: 'Only these characters, in full', it: 'Solo questi personaggi, per intero' },
  empty: {
    en: 'Nobody is in {file} yet. Add someone: scarbook {example}',
    it: 'Non c’è ancora nessuno in {file}. Aggiungi qualcuno: scarbook {example}',
  },
  replaced: {
    en: 'The rulebook “{name}” is replaced by “{by}”, so its sheets are kept but not shown. Leave out that --rulebook to use them.',
    it: 'Il regolamento “{name}” è sostituito da “{by}”: le sue schede restano, ma non sono mostrate. Ometti quel --rulebook per usarle.',
  },
  missing: {
    en: 'The rulebook “{name}” is not loaded, so its sheets are kept but not shown. Load it with --rulebook FILE.',
    it: 'Il regolamento “{name}” non è caricato: le sue schede restano, ma non sono mostrate. Caricalo con --rulebook FILE.',
  },
};

export function addStatusCommand(program: Command, context: CliContext): void {
  const command = program
    .command('status')
    .description(context.say(STATUS.summary))
    .argument('[who...]', context.say(STATUS.who))
    .action((words: string[]) =>
      context.withCampaign(async (campaign) => {
        const { state, rules } = campaign;
        const known = state.characters.map(({ name }) => name);
        const names = commaList(words.join(), known);
        const named = [...new Set(names.map((name) => findMember(name, state.characters)))];
        if (context.options.json) {
          const shown = named.length > 0 ? named : state.characters;
          const statuses = shown.map((each) => [each.name, statusOf(each, state.scene, rules.rulebooks)]);
          context.printJson({ characters: Object.fromEntries(statuses) });
        } else if (state.characters.length === 0) {
          const examples = rules.rulebooks.flatMap((book) => book.examples ?? []);
          const example = examples.find((each) => each.startsWith('add ')) ?? 'add Mara';
          context.print(context.say(STATUS.empty, { file: context.campaignPath, example }));
        } else context.print((await import('../sheets/party.ts')).drawParty(state, named, context));
        for (const name of rules.missing(state)) {
          const by = rules.rulebooks.find(({ replaces }) => replaces === name)?.name;
          context.warn(context.say(by ? STATUS.replaced : STATUS.missing, { name, by: by ?? '' }));
        }
      }),
    );
  addExamples(command, context, ['status', 'status Mara,Ivo', 'status --json']);
}
