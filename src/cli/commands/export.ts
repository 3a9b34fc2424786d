import { existsSync, realpathSync, statSync } from 'node:fs';
import { EXPORT_KINDS, type ExportKind, exportCampaign } from '../../exchange/index.ts';
import { choose } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import type { CliContext } from '../context.ts';
import { replaceFile } from '../files.ts';

export const REFUSALS = {
  unknown: { en: '“{typed}” is not something to export.', it: '“{typed}” non è qualcosa da esportare.' },
  noCampaign: {
    en: 'There is no campaign at {file} to export.',
    it: 'In {file} non c’è una campagna da esportare.',
  },
  itself: {
    en: '{file} is the campaign itself. Export to another file.',
    it: '{file} è la campagna stessa. Esporta in un altro file.',
  },
  unwritable: {
    en: '{code, select, EEXIST {{file} exists already. Choose another name, or add --force to replace it} notFile {{file} is not an ordinary file} ENOENT {The folder for {file} does not exist} ENOSPC {The disk is full, so {file} was not written} other {{file} cannot be written ({code})}}.',
    it: '{code, select, EEXIST {{file} esiste già. Scegli un altro nome, o aggiungi --force per sostituirlo} notFile {{file} non è un normale file} ENOENT {La cartella di {file} non esiste} ENOSPC {Il disco è pieno: {file} non è stato scritto} other {Impossibile scrivere {file} ({code})}}.',
  },
};
export const WRITTEN = { en: 'Wrote {file}.', it: 'Scritto {file}.' };

export async function exportFile(
  what: string,
  { output = '-', force }: { output?: string; force?: boolean },
  context: CliContext,
): Promise<void> {
  const kind = choose(what, EXPORT_KINDS, REFUSALS.unknown) as ExportKind;
  const exported = await context.withCampaign((campaign, file) => {
    if (file.head().seq === 0) throw new Refusal(REFUSALS.noCampaign, { file: file.path });
    return exportCampaign(campaign, kind, context.language);
  });

  const { json } = context.options;
  if (output !== '-') {
    write(output, exported.text, force === true, context.campaignPath);
    if (json) context.printJson({ file: output, notes: exported.notes });
    else context.print(context.say(WRITTEN, { file: output }));
  } else if (json && kind !== 'campaign') context.printJson(exported);
  else context.printFile(exported.text);
  context.warn(exported.notes);
}

function write(file: string, text: string, force: boolean, campaign: string): void {
  try {
    if (existsSync(file)) {
      if (realpathSync(file) === realpathSync(campaign)) throw new Refusal(REFUSALS.itself, { file });
      if (!force || !statSync(file).isFile())
        throw new Refusal(REFUSALS.unwritable, { file, code: force ? 'notFile' : 'EEXIST' });
    }
    replaceFile(file, text, 0o600);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(REFUSALS.unwritable, { file, code: (error as NodeJS.ErrnoException).code ?? '?' });
  }
}
