import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { builtIn } from '../../built-in.ts';
import { compiledOf } from '../../engine/compiler/index.ts';
import { defineRulebook, z } from '../../engine/contract.ts';
import { choose } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import type { CliContext } from '../context.ts';
import { inFile } from '../files.ts';
import { blankCodeRulebook, blankRulebook, copyOf, type StarterFiles } from './starters.ts';

export const WORDS = {
  unknown: {
    en: 'No built-in rulebook is called “{typed}”.',
    it: 'Nessun regolamento incluso si chiama “{typed}”.',
  },
  unwritable: {
    en: '{code, select, EEXIST {{folder} exists already, and was left as it is. Choose another name} other {The folder {folder} cannot be written ({code})}}.',
    it: '{code, select, EEXIST {{folder} esiste già, e resta com’è. Scegli un altro nome} other {Impossibile scrivere la cartella {folder} ({code})}}.',
  },
  noCode: {
    en: '{original} is written in YAML, so it has no code to copy. Leave out --code.',
    it: '{original} è scritto in YAML, quindi non ha codice da copiare. Togli --code.',
  },
  wrote: { en: 'Wrote {folder}: {files}', it: 'Ho scritto {folder}: {files}' },
  replaces: {
    en: 'While it is loaded, it takes the place of {original}. A campaign keeps its {original} sheets, untouched.',
    it: 'Finché è caricato, prende il posto di {original}. Le schede {original} di una campagna restano intatte.',
  },
  next: { en: 'Try it, then make it yours:', it: 'Provalo, poi fallo tuo:' },
};

export async function newRulebook(
  folder: string,
  { from, code }: { from?: string; code?: boolean },
  context: CliContext,
): Promise<void> {
  const name = basename(folder);
  const builtInNames = builtIn.rulebooks.map((book) => book.name);
  const original = from === undefined ? undefined : choose(from, builtInNames, WORDS.unknown);
  // Whatever would refuse the name at loading refuses it now.
  await inFile(folder, () =>
    builtIn.with(defineRulebook({ name, replaces: original, sheet: z.object({}), status: {}, actions: {} })),
  );
  const book = builtIn.rulebook(original ?? '');
  if (book && compiledOf(book) && code) throw new Refusal(WORDS.noCode, { original: book.name });
  const files = book ? copyOf(book, name) : code ? blankCodeRulebook(name) : blankRulebook(name);
  const isData = 'rulebook.yaml' in files;
  write(folder, files);

  if (context.options.json) {
    context.printJson({ name, files: Object.keys(files).map((file) => join(folder, file)) });
    return;
  }
  const typed = (file: string): string => join(folder, file).replace(/^.*\s.*$/, '"$&"');
  const entry = typed(isData ? 'rulebook.yaml' : 'rulebook.ts');
  context.print([
    context.say(WORDS.wrote, { folder, files: Object.keys(files).join(', ') }),
    ...(original && !isData ? [context.say(WORDS.replaces, { original })] : []),
    '',
    context.say(WORDS.next),
    ...(files['test.yaml'] ? [`  scarbook run ${typed('test.yaml')} --rulebook ${entry}`] : []),
    ...(files['question.yaml'] ? [`  scarbook odds ${typed('question.yaml')} --rulebook ${entry}`] : []),
    `  scarbook check-rulebook ${entry}`,
    isData ? `  scarbook import ${entry}` : `  scarbook serve --rulebook ${entry}`,
  ]);
}

/** Into a folder that is made here, so that nothing can be overwritten. */
function write(folder: string, files: StarterFiles): void {
  let made = false;
  try {
    mkdirSync(dirname(folder), { recursive: true });
    mkdirSync(folder);
    made = true;
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), text);
    }
  } catch (error) {
    if (made) rmSync(folder, { recursive: true });
    throw new Refusal(WORDS.unwritable, { folder, code: (error as NodeJS.ErrnoException).code ?? '?' });
  }
}
