import type { Campaign } from '../../campaign/campaign.ts';
import { type Data, isRecord, mapValues } from '../../engine/data.ts';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import { SHAPES } from '../../engine/rulebook/messages.ts';
import { causeOf } from '../../engine/rulebook/misuse.ts';
import type { ImportedCharacter, Importer, ImporterInput } from '../../engine/rulebook/parts/exchange.ts';
import { aFlag, anObject, anything, aSaid, group, listOf, shape } from '../../engine/rulebook/shapes.ts';
import { quotable } from '../../language/loose.ts';
import { inEachLanguage } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import { labelOf, type ParsedFile, refusalAt, requireFew, textOf } from './parsed.ts';

const aRefusal = (said: unknown): unknown => said === false || aSaid(said);
const aLine = shape(SHAPES.version, Number.isInteger);
const aCharacter = group(
  {},
  {
    name: anything,
    occupation: anything,
    npc: aFlag,
    sheet: anObject,
    stats: anObject,
    line: aLine,
    refuse: aRefusal,
  },
);

/**
 * The characters that an importer finds, if one recognises the input.
 * The campaign's own rulebooks are asked first, and a GM's before a built-in one.
 */
export function readByImporter(
  input: ImporterInput,
  { rules, state }: Campaign,
  mayBeScript: boolean,
): ParsedFile | undefined {
  for (const book of new Set([...rules.rulebooks, ...rules.inUse(state)].reverse())) {
    const importer = book.importers?.find((each) => {
      const match = each.recognises(input);
      return match && !(mayBeScript && match === 'maybe');
    });
    if (!importer) continue;
    const characters = validated(importer, input, book).map((each, index) => {
      const { npc, sheet, stats, line, refuse } = each;
      const parsed = { name: textOf(each.name), occupation: textOf(each.occupation), line };
      if (!refuse) {
        const others = stats && importer.game ? sheetsFrom(stats, importer.game, rules.rulebooks) : {};
        const fields = { npc, ...others, ...(sheet && { [book.name]: sheet }) };
        return { ...parsed, fields, extras: Object.keys(others) };
      }
      const [id, given] = typeof refuse === 'string' ? [refuse] : refuse;
      const quoted = mapValues({ ...given }, (value) =>
        // It may come straight from the file.
        typeof value === 'number' || isRecord(value) ? value : quotable(String(value)),
      );
      const name = labelOf(parsed, index);
      const { message, values } = rules.catalog.reason(book.name, [id, { ...quoted, name }], name.en);
      throw refusalAt(line, message, values);
    });
    return { source: inEachLanguage(importer.title), characters };
  }
  return undefined;
}

function sheetsFrom(stats: Data, game: string, rulebooks: readonly Rulebook[]): Data {
  const sheets = rulebooks.map(({ name, fromStats }) => [name, fromStats?.[game]?.(stats)]);
  return Object.fromEntries(sheets.filter(([, sheet]) => sheet));
}

function validated(importer: Importer, input: ImporterInput, book: Rulebook): readonly ImportedCharacter[] {
  const characters = importer.read(input);
  if (characters instanceof Promise) characters.catch(() => {});
  requireFew(characters?.length);
  try {
    listOf(aCharacter)(characters);
    return characters;
  } catch (error) {
    const path = ['read()', ...(error as Refusal).path].join('.');
    const title = inEachLanguage(importer.title);
    throw new Refusal(REFUSALS.badImporter, { title, rulebook: book.name, path, cause: causeOf(error) });
  }
}
