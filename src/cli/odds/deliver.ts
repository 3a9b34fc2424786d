import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import type { Figure, OddsReport } from '../../engine/rulebook/parts/report.ts';
import { Refusal } from '../../language/refusal.ts';
import type { CliContext } from '../context.ts';
import { replaceFile } from '../files.ts';
import { USAGE } from '../messages.ts';
import { screenWidth } from '../terminal.ts';
import { REFUSALS, WRITTEN } from './messages.ts';
import { reportLines } from './print.ts';

export interface OutputFiles {
  readonly svg?: string;
  readonly csv?: string;
}

const KINDS = ['svg', 'csv'] as const;

/** Plot and the CSV writer take longer to load than most questions take to solve. */
const WRITERS = {
  async svg(report: OddsReport): Promise<string> {
    const [{ svgOf }, { parseHTML }] = await Promise.all([
      import('../../lab/show/svg.ts'),
      import('linkedom'),
    ]);
    return svgOf(report, parseHTML('<html></html>').document);
  },
  csv: async (report: OddsReport): Promise<string> => (await import('../../lab/show/csv.ts')).csvOf(report),
};

/** Refuses before a long solve. An earlier chart may be replaced, but never the question or the campaign. */
export function validateFiles(files: OutputFiles): void {
  for (const kind of KINDS) {
    const [file, option] = [files[kind], `--${kind}`];
    if (file === '') throw new Refusal(USAGE.optionMissingArgument, { typed: option });
    if (file && existsSync(file) && extname(file).toLowerCase() !== `.${kind}`)
      throw new Refusal(REFUSALS.otherKind, { option, file, kind });
  }
  if (files.svg && files.csv && resolve(files.svg) === resolve(files.csv))
    throw new Refusal(REFUSALS.sameFile, { file: files.svg });
}

/** Saves the files that were asked for, then prints the answer. `--json` alone needs no report. */
export async function deliver(
  json: unknown,
  worded: () => OddsReport,
  files: OutputFiles,
  context: CliContext,
  shorten = (figure: Figure): Figure => figure,
): Promise<void> {
  if (context.options.json && !KINDS.some((kind) => files[kind])) return context.printJson(json);
  const report = worded();
  const written: string[] = [];
  for (const kind of KINDS) {
    const file = files[kind];
    if (!file) continue;
    save(file, await WRITERS[kind](report), `--${kind}`);
    written.push(context.say(WRITTEN, { file }));
  }
  if (context.options.json) return context.printJson(json);
  const lines = reportLines({ ...report, figures: report.figures.map(shorten) }, screenWidth());
  context.print([...lines, ...(written.length > 0 ? ['', ...written] : [])]);
}

function save(file: string, text: string, option: string): void {
  try {
    replaceFile(file, text);
  } catch (error) {
    const { code = '?' } = error as NodeJS.ErrnoException;
    throw new Refusal(REFUSALS.unwritable, { option, file, code });
  }
}
