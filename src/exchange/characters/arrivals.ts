import type { Data } from '../../engine/data.ts';
import type { Step } from '../../engine/plan/step.ts';
import { format } from '../../language/message.ts';
import { EXISTING, PREVIEW } from '../messages.ts';
import { describeCharacter } from './describe.ts';
import { identify } from './existing.ts';
import { distinctNames } from './names.ts';
import type { ImportJob, ParsedCharacter } from './parsed.ts';
import { type ScriptCharacter, validateCharacters } from './validate.ts';

/** What the characters of some files do to a campaign. */
export interface Arrivals {
  readonly newcomers: readonly ScriptCharacter[];
  /** Each gives someone in the campaign the sheets that they lack. No sheet that they have is touched. */
  readonly updates: readonly Step[];
  readonly lines: readonly string[];
  readonly notes: readonly string[];
}

export function arrivalsOf(parsed: readonly ParsedCharacter[], job: ImportJob): Arrivals {
  const { campaign, language } = job;
  const { rules, state } = campaign;
  const { characters, notes } = validateCharacters(parsed, job);
  const sheetsOf = (character: Data): string[] =>
    rules.rulebooks.flatMap(({ name }) => (character[name] ? name : []));
  const identities = identify(
    characters.map((each) => ({ name: each.name, sheets: sheetsOf(each) })),
    job,
  );

  const updates: Step[] = [];
  const lines: string[] = [];
  const idle = { skipped: [] as string[], unchanged: [] as string[] };
  for (const [at, character] of characters.entries()) {
    const known = identities[at];
    if (known === 'skip') idle.skipped.push(character.name);
    if (typeof known !== 'object') continue;
    const lacking = sheetsOf(character).filter((sheet) => !known.sheets[sheet]);
    if (lacking.length === 0) {
      idle.unchanged.push(known.name);
      continue;
    }
    const sheets = Object.fromEntries(lacking.map((sheet) => [sheet, character[sheet]]));
    updates.push({ do: 'add-sheet', who: known.name, ...sheets });
    const name = format(EXISTING.someone, language, { name: known.name });
    lines.push(describeCharacter({ name, ...sheets }, rules, language));
  }

  const isNew = (_: unknown, at: number): boolean => identities[at] === 'new';
  const written = parsed.filter(isNew);
  const names = distinctNames(written, state.characters, PREVIEW.nameless[language]);
  const newcomers = characters.filter(isNew).map((each, at) => ({ ...each, name: names[at] ?? '' }));
  const renamed = written.flatMap(({ name }, at) =>
    name && name !== names[at] ? format(PREVIEW.renamed, language, { name, to: names[at] ?? '' }) : [],
  );
  const untouched = (['unchanged', 'skipped'] as const).flatMap((why) =>
    idle[why].length > 0 ? format(EXISTING[why], language, { names: idle[why].join(', ') }) : [],
  );
  return {
    newcomers,
    updates,
    lines: [...lines, ...newcomers.map((each) => describeCharacter(each, rules, language))],
    notes: [...(updates.length > 0 ? [EXISTING.kept[language]] : []), ...untouched, ...notes, ...renamed],
  };
}
