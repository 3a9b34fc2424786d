import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from '../../engine/rulebook/misuse.ts';
import { LARGEST_CAMPAIGN } from '../../exchange/campaign/size.ts';
import { requireFew } from '../../exchange/characters/parsed.ts';
import { applyImport, type Import, type ImportFile, readImport } from '../../exchange/import.ts';
import { EVERYONE, type ImportDecisions, type ImportQuestion, Undecided } from '../../exchange/questions.ts';
import { LARGEST_IMPORT } from '../../exchange/recognise.ts';
import { quotable } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { askChoice, canAsk, requireYes } from '../ask.ts';
import type { CliContext } from '../context.ts';
import { readText, whereIs } from '../files.ts';

export const SAID = {
  question: { en: 'Import this?', it: 'Procedere con l’importazione?' },
  yes: { en: 'Import', it: 'Importa' },
  no: { en: 'Cancel', it: 'Rinuncia' },
  dryRun: { en: 'This was a dry run: nothing was saved.', it: 'Era solo una prova: nulla è stato salvato.' },
  steps: {
    en: 'Imported. “scarbook undo” takes it all back.',
    it: 'Fatto. “scarbook undo” annulla l’intera importazione.',
  },
  mayUpdate: {
    en: 'They are added again, as other people. With --update, those in the campaign get the sheet instead.',
    it: 'Vengono aggiunti di nuovo, come altre persone. Con --update la scheda va invece a chi è già nella campagna.',
  },
  campaign: { en: 'Imported into {file}.', it: 'Campagna importata in {file}.' },
};
export const REFUSALS = {
  stranded: {
    en: 'Nothing was saved, since this rulebook cannot keep those values as they are. Add --yes to go ahead.',
    it: 'Nulla è stato salvato, perché questo regolamento non può conservare quei valori così come sono. Aggiungi --yes per procedere.',
  },
  undecided: {
    en: '{doubt} Say so with {option} "{key}=ANSWER", where the answer is one of: {answers}.',
    it: '{doubt} Indicalo con {option} "{key}=RISPOSTA", scegliendo tra: {answers}.',
  },
  notAnAnswer: {
    en: '“{typed}” needs an “=” and an answer, as in --column "Hero=name" or --row "Notes=skip".',
    it: 'A “{typed}” mancano “=” e una risposta, come in --column "Eroe=nome" o --row "Note=skip".',
  },
};

interface Options {
  readonly dryRun?: boolean;
  readonly yes?: boolean;
  readonly column?: readonly string[];
  readonly row?: readonly string[];
  readonly update?: boolean;
  readonly updateOnly?: boolean;
  readonly as?: readonly string[];
  readonly keepMine?: boolean;
  readonly takeTheirs?: boolean;
}

export async function importFiles(paths: string[], options: Options, context: CliContext): Promise<void> {
  const { dryRun, yes, column, row, update, updateOnly, as, keepMine, takeTheirs } = options;
  const { json } = context.options;
  const answers = {
    columns: pairsIn(column),
    rows: pairsIn(row),
    characters: pairsIn(as),
    ...((update || updateOnly) && { namesakes: { [EVERYONE]: updateOnly ? 'only' : 'update' } }),
    ...((keepMine || takeTheirs) && { conflicts: { '*': keepMine ? 'mine' : 'theirs' } }),
  };
  const files = await filesAt(paths);
  await context.withCampaign(async (campaign, file) => {
    const read = (given: ImportDecisions): Import => readImport(files, campaign, context.language, given);
    const { seq } = file.head();
    const imported = await decided(read, answers, !yes && canAsk(), context);
    const { title, lines } = imported.preview;
    const unanswered = !yes && canAsk() ? undefined : namesakesIn(imported, answers);
    const hints = unanswered ? [unanswered.label[context.language], context.say(SAID.mayUpdate)] : [];
    const notes = [...imported.preview.notes, ...hints];
    const preview = [`${title}${lines.length > 0 ? ':' : ''}`, ...lines.map((line) => `  ${line}`), ...notes];
    const isIdle = imported.kind === 'steps' && imported.steps.length === 0;
    const asks = !dryRun && !yes && !isIdle && canAsk();
    // Whoever is asked must see the preview, wherever the output goes.
    if (asks) context.warn(preview);
    else if (json) context.warn(notes);
    else context.print(preview);

    if (asks) await requireYes(SAID, context.language);
    const strands = imported.kind === 'steps' && imported.stranded.length > 0;
    if (strands && !dryRun && !yes && !asks) throw new Refusal(REFUSALS.stranded);
    // What was shown of a rulebook's change holds only for the sheets as they were.
    const changesRules = imported.kind === 'steps' && imported.steps[0]?.do === 'core.rulebook';
    if (!dryRun) applyImport(imported, campaign, changesRules && !yes ? { ifSeq: seq } : {});
    if (json) context.printJson(summaryOf(imported));
    else if (!isIdle)
      context.print(context.say(dryRun ? SAID.dryRun : SAID[imported.kind], { file: file.path }));
  });
}

/** `["Hero=name"]` as `{ Hero: "name" }`. */
function pairsIn(typed: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(
    typed.map((pair) => {
      const at = pair.lastIndexOf('=');
      if (at < 0) throw new Refusal(REFUSALS.notAnAnswer, { typed: quotable(pair) });
      return [pair.slice(0, at), pair.slice(at + 1)];
    }),
  );
}

/** A folder stands for the files in it, since not every shell expands `*.json`; a rulebook's folder, for that alone. */
function namesAt(path: string): string[] {
  try {
    const entries = readdirSync(path, { withFileTypes: true });
    const names = entries.filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'));
    const rulebook = names.find(({ name }) => /^rulebook\.ya?ml$/.test(name));
    if (rulebook) return [join(path, rulebook.name)];
    return names.length > 0 ? names.map(({ name }) => join(path, name)).sort() : [path];
  } catch {
    // It is a file, or else reading it will say what is wrong.
    return [path];
  }
}

async function filesAt(paths: readonly string[]): Promise<ImportFile[]> {
  const names = paths.flatMap((path) => (path === '-' ? path : namesAt(path)));
  requireFew(names.length);
  const files: ImportFile[] = [];
  for (const name of names)
    files.push({ name, text: await readText(name, names.length > 1 ? LARGEST_IMPORT : LARGEST_CAMPAIGN) });
  return files;
}

/** The import, once each doubt is settled at the terminal. Without one, a doubt is refused with the option that settles it. */
async function decided(
  read: (answers: ImportDecisions) => Import,
  answers: ImportDecisions,
  asks: boolean,
  context: CliContext,
): Promise<Import> {
  const { language } = context;
  const ask = async ({ subject, key, options }: ImportQuestion, text: string): Promise<Import> => {
    const choices = options.map(({ value, label }) => ({ value, label: label[language] }));
    const answer = await askChoice(text, choices);
    return decided(read, { ...answers, [subject]: { ...answers[subject], [key]: answer } }, asks, context);
  };
  try {
    const imported = read(answers);
    const question = asks && namesakesIn(imported, answers);
    return question ? ask(question, question.label[language]) : imported;
  } catch (error) {
    if (!(error instanceof Undecided)) throw error;
    if (!asks) throw withOption(error);
    return ask(error.question, whereIs(error) + error.say(language));
  }
}

/** The question about those who are in the campaign already, if there is one and the GM has not answered it. */
function namesakesIn(imported: Import, answers: ImportDecisions): ImportQuestion | undefined {
  if (imported.kind !== 'steps' || answers.namesakes) return undefined;
  return imported.questions.find(({ subject }) => subject === 'namesakes');
}

function withOption(error: Undecided): Refusal {
  const { subject, key, doubt } = error.question;
  const refusal = new Refusal(REFUSALS.undecided, {
    doubt: causeOf(error),
    option: subject === 'rows' ? '--row' : '--column',
    key: quotable(key),
    answers: doubt?.likely.join(', ') ?? '',
  });
  return Object.assign(refusal, { place: error.place, source: error.source });
}

function summaryOf(imported: Import): object {
  if (imported.kind === 'steps') return imported.script;
  const { seq, state } = imported.head;
  const characters = state.characters.map(({ name }) => ({ name }));
  return { title: state.scene.title, entries: seq, characters };
}
