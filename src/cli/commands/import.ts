import { applyImport, type Import, LARGEST_CAMPAIGN, readImport } from '../../exchange/index.ts';
import { askYesOrNo, canAsk, cancelled } from '../ask.ts';
import type { Context } from '../context.ts';
import { inFile, readText } from '../files.ts';

const SAID = {
  question: { en: 'Import this?', it: 'Procedere con l’importazione?' },
  yes: { en: 'Import', it: 'Importa' },
  no: { en: 'Cancel', it: 'Rinuncia' },
  dryRun: { en: 'This was a dry run: nothing was saved.', it: 'Era solo una prova: nulla è stato salvato.' },
  steps: {
    en: 'Imported. “scarbook undo” takes it all back.',
    it: 'Fatto. “scarbook undo” annulla l’intera importazione.',
  },
  campaign: { en: 'Imported into {file}.', it: 'Campagna importata in {file}.' },
};

export async function importFile(
  path: string,
  { dryRun, yes }: { dryRun?: boolean; yes?: boolean },
  context: Context,
): Promise<void> {
  const { json } = context.options;
  const text = await readText(path, LARGEST_CAMPAIGN);
  await context.withCampaign(async (campaign, file) => {
    const found = await inFile(path, () => readImport(text, campaign, context.language));
    const { title, lines, notes } = found.preview;
    const preview = [`${title}${lines.length > 0 ? ':' : ''}`, ...lines.map((line) => `  ${line}`), ...notes];
    const asks = !dryRun && !yes && canAsk();
    // Whoever is asked must see the preview, wherever the output goes.
    if (asks) context.warn(preview);
    else if (json) context.warn(notes);
    else context.print(preview);

    if (asks && !(await askYesOrNo(context.say(SAID.question), context.say(SAID.yes), context.say(SAID.no))))
      throw cancelled();
    if (!dryRun) applyImport(found, campaign);
    if (json) context.printJson(summaryOf(found));
    else context.print(context.say(dryRun ? SAID.dryRun : SAID[found.kind], { file: file.path }));
  });
}

function summaryOf(found: Import): object {
  if (found.kind === 'steps') return found.script;
  const { seq, state } = found.head;
  return {
    title: state.scene.title,
    entries: seq,
    characters: state.characters.map(({ name }) => ({ name })),
  };
}
