import type { Command } from 'commander';
import { builtIn } from '../../built-in.ts';
import type { CliContext } from '../context.ts';
import { addExamples } from '../help.ts';

export const HELP = {
  new: {
    en: 'Write a working rulebook of your own into a new folder, with a script that tests it',
    it: 'Scrivi in una nuova cartella un tuo regolamento funzionante, con uno script che lo prova',
  },
  name: {
    en: 'Its name and folder: lower-case letters, digits and dashes',
    it: 'Nome e cartella: lettere minuscole, cifre e trattini',
  },
  from: { en: 'Start from a copy of one of these', it: 'Parti da una copia di uno di questi' },
  code: { en: 'Write it in TypeScript, not YAML', it: 'Scrivilo in TypeScript, non in YAML' },
  check: {
    en: 'Play random campaigns with a rulebook, and report what would make its odds wrong',
    it: 'Gioca campagne casuali con un regolamento e segnala ciò che ne falserebbe le probabilità',
  },
  file: {
    en: 'A rulebook’s file or folder, or the name of a built-in one',
    it: 'Il file o la cartella di un regolamento, o il nome di uno incluso',
  },
  campaigns: { en: 'How many to play (default: 200)', it: 'Quante giocarne (predefinito: 200)' },
};

/** `new-rulebook` and `check-rulebook`. */
export function addRulebookCommands(program: Command, context: CliContext): void {
  const names = builtIn.rulebooks.map(({ name }) => name);
  const create = program
    .command('new-rulebook')
    .description(context.say(HELP.new))
    .argument('<name>', context.say(HELP.name))
    .option('--from <rulebook>', `${context.say(HELP.from)}: ${names.join(', ')}`)
    .option('--code', context.say(HELP.code))
    .action(async (name: string, options: { from?: string; code?: boolean }) =>
      (await import('../rulebooks/new.ts')).newRulebook(name, options, context),
    );
  addExamples(create, context, ['new-rulebook fatigue', 'new-rulebook fatigue --code']);

  const check = program
    .command('check-rulebook')
    .description(context.say(HELP.check))
    .argument('<file>', context.say(HELP.file))
    .option('--campaigns <n>', context.say(HELP.campaigns))
    .action(async (file: string, { campaigns }: { campaigns?: string }) =>
      (await import('../rulebooks/check.ts')).check(file, campaigns, context),
    );
  addExamples(check, context, ['check-rulebook fatigue/rulebook.yaml']);
}
