import { readFile, stat } from 'node:fs/promises';
import { FAULTS } from '../../engine/compiler/messages.ts';
import { isRecord } from '../../engine/data.ts';
import { causeOf } from '../../engine/rulebook/misuse.ts';
import type { Rules } from '../../engine/rules.ts';
import { sourceOf } from '../../engine/steps/rulebooks.ts';
import { decodeFile } from '../../exchange/decode.ts';
import { inRulebook } from '../../exchange/rulebook/read.ts';
import { inSource, Refusal, unlessRefused } from '../../language/refusal.ts';
import { LONGEST_RULEBOOK, readRulebook } from '../../script/rulebook.ts';
import { readYaml } from '../../script/yaml.ts';

/** In any encoding. */
const LARGEST = 4 * LONGEST_RULEBOOK;
export const REFUSALS = {
  unreadable: { en: 'It cannot be read: {cause}', it: 'Impossibile leggerlo: {cause}' },
  script: {
    en: 'This is not a rulebook, but a script or a question. Give it to “scarbook run” or “scarbook odds”.',
    it: 'Questo non è un regolamento, ma uno script o una domanda. Passalo a “scarbook run” o a “scarbook odds”.',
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
  if ((await stat(file)).size > LARGEST) throw new Refusal(FAULTS.tooLarge, { most: LONGEST_RULEBOOK });
  const text = await decodeFile(await readFile(file));
  if (isScript(unlessRefused(() => readYaml(text).data))) throw new Refusal(REFUSALS.script);
  return text;
}

/** `new-rulebook` writes two of them beside the rulebook. */
function isScript(data: unknown): boolean {
  return isRecord(data) && !('name' in data) && ('characters' in data || Array.isArray(data.steps));
}
