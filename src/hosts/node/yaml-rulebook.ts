import { readFile, stat } from 'node:fs/promises';
import { causeOf } from '../../engine/rulebook/misuse.ts';
import type { Rules } from '../../engine/rules.ts';
import { sourceOf } from '../../engine/steps/rulebooks.ts';
import { decodeFile } from '../../exchange/decode.ts';
import { inRulebook } from '../../exchange/rulebook/read.ts';
import { inSource, Refusal } from '../../language/refusal.ts';
import { LONGEST_RULEBOOK, readRulebook } from '../../script/rulebook.ts';

/** In any encoding. */
const LARGEST = 4 * LONGEST_RULEBOOK;
export const REFUSALS = {
  unreadable: { en: 'It cannot be read: {cause}', it: 'Impossibile leggerlo: {cause}' },
  tooLarge: {
    en: 'A rulebook may have {most, number} characters at most.',
    it: 'Un regolamento può avere al massimo {most, number} caratteri.',
  },
};

/** A rulebook that is written as data. Nothing in it is run. Every refusal names the file. */
export async function openYamlRulebook(file: string): Promise<{ name: string; addTo(base: Rules): Rules }> {
  const text = await textIn(file).catch((error: unknown) => {
    const refusal =
      error instanceof Refusal ? error : new Refusal(REFUSALS.unreadable, { cause: causeOf(error) });
    throw Object.assign(refusal, { source: file });
  });
  const placed = <T>(work: () => T): T => inSource(file, () => inRulebook(text, work));
  const [name, source] = placed(() => sourceOf(readRulebook(text).definition, text));
  return { name, addTo: (base) => placed(() => base.withSource(name, source)) };
}

async function textIn(file: string): Promise<string> {
  if ((await stat(file)).size > LARGEST) throw new Refusal(REFUSALS.tooLarge, { most: LONGEST_RULEBOOK });
  return decodeFile(await readFile(file));
}
