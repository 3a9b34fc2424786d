import type { Command } from 'commander';
import { EXPORT_KINDS, EXPORTS, importFormats } from '../../exchange/kinds.ts';
import { capitalised } from '../../language/message.ts';
import type { CliContext } from '../context.ts';
import { addExamples } from '../help.ts';
import { collect } from '../options.ts';

export const HELP = {
  import: {
    en: 'Bring in characters, a rulebook, settings or a whole campaign',
    it: 'Importa personaggi, un regolamento, impostazioni o un’intera campagna',
  },
  file: {
    en: 'a party as CSV, a rulebook as YAML, or an export of scarbook’s; a folder for its files; - for standard input',
    it: 'un gruppo in CSV, un regolamento in YAML o un’esportazione di scarbook; una cartella per i suoi file; - per lo standard input',
  },
  column: {
    en: 'Say what a spreadsheet’s column is: one of ours, such as name, or skip. Repeat it for more',
    it: 'Indica che cos’è una colonna del foglio: una delle nostre, come nome, oppure skip. Si può ripetere',
  },
  row: {
    en: 'Say what a row is: character, npc, skip, or a heading over npcs or pcs. * names every row in doubt',
    it: 'Indica che cos’è una riga: character, npc, skip, o un titolo sopra npcs o pcs. * vale per ogni riga dubbia',
  },
  update: {
    en: 'Give characters of the same name the sheets that they lack, and add only the others',
    it: 'Dà ai personaggi con lo stesso nome le schede che mancano loro, e aggiunge solo gli altri',
  },
  updateOnly: { en: 'The same, and add nobody', it: 'Lo stesso, senza aggiungere nessuno' },
  as: {
    en: 'Say who a character of the file is: someone in the campaign, new, or skip. Repeat it for more',
    it: 'Indica chi è un personaggio del file: qualcuno della campagna, new oppure skip. Si può ripetere',
  },
  keepMine: {
    en: 'Where a setting conflicts with one of yours, keep yours',
    it: 'Se un’impostazione è in conflitto con una tua, tiene la tua',
  },
  takeTheirs: {
    en: 'In a conflict, take the file’s value even if it is only the default',
    it: 'In un conflitto prende il valore del file, anche se è solo quello predefinito',
  },
  dryRun: {
    en: 'Show what would be imported, and save nothing',
    it: 'Mostra cosa verrebbe importato, senza salvare',
  },
  yes: { en: 'Do not ask first', it: 'Non chiede conferma' },
  export: {
    en: 'Write out the campaign, the party, the chronicle or the settings',
    it: 'Esporta la campagna, il gruppo, la cronaca o le impostazioni',
  },
  what: {
    en: 'One of those below; campaign if left out',
    it: 'Una delle voci qui sotto; se manca, campaign',
  },
  output: {
    en: 'Write to this file, not to standard output',
    it: 'Scrive in questo file anziché sullo standard output',
  },
  force: { en: 'Replace that file if it exists', it: 'Sostituisce quel file se esiste già' },
  restore: {
    en: 'List the campaign’s backups, or go back to one',
    it: 'Elenca le copie di sicurezza della campagna, o ne ripristina una',
  },
  backup: {
    en: 'The number of the backup to restore. The current file is kept as another backup',
    it: 'Il numero della copia da ripristinare. Il file attuale viene conservato come un’altra copia',
  },
};

/** `import`, `export` and `restore`. */
export function addExchangeCommands(program: Command, context: CliContext): void {
  const importing = program
    .command('import')
    .description(context.say(HELP.import))
    .argument('<file...>', capitalised(importFormats(context.rules.rulebooks, HELP.file, context.language)))
    .option('--column <header=answer>', context.say(HELP.column), collect)
    .option('--row <name=answer>', context.say(HELP.row), collect)
    .option('--update', context.say(HELP.update))
    .option('--update-only', context.say(HELP.updateOnly))
    .option('--as <name=answer>', context.say(HELP.as), collect)
    .option('--keep-mine', context.say(HELP.keepMine))
    .option('--take-theirs', context.say(HELP.takeTheirs))
    .option('--dry-run', context.say(HELP.dryRun))
    .option('-y, --yes', context.say(HELP.yes))
    .action(async (paths, options) => (await import('./import.ts')).importFiles(paths, options, context));
  addExamples(importing, context, [
    'import party.csv --column "Hero=name" --row "Villains=npcs"',
    'import party.csv --update --as "Hunter 2=Hilde"',
    'import party.csv --dry-run --json',
    'import abbey-campaign.json --campaign abbey.scarbook',
  ]);

  const exporting = program
    .command('export')
    .description(context.say(HELP.export))
    .argument('[what]', context.say(HELP.what), 'campaign')
    .option('-o, --output <file>', context.say(HELP.output))
    .option('--force', context.say(HELP.force))
    .addHelpText('after', () =>
      ['', ...EXPORT_KINDS.map((kind) => `  ${kind.padEnd(19)}${context.say(EXPORTS[kind])}`)].join('\n'),
    )
    .action(async (what, options) => (await import('./export.ts')).exportFile(what, options, context));
  addExamples(exporting, context, ['export -o abbey-campaign.json', 'export players-chronicle -o story.md']);

  const restoring = program
    .command('restore')
    .description(context.say(HELP.restore))
    .argument('[backup]', context.say(HELP.backup))
    .action(async (typed) => (await import('./restore.ts')).restore(typed, context));
  addExamples(restoring, context, ['restore', 'restore 12']);
}
