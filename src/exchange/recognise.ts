import type { Campaign } from '../campaign/campaign.ts';
import { type Data, isRecord, looseAt } from '../engine/data.ts';
import type { Rules } from '../engine/rules.ts';
import { translated } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import type { Script } from '../script/script.ts';
import { unfenced } from '../script/typed.ts';
import { LONGEST_SCRIPT, readScript } from '../script/yaml.ts';
import { CAMPAIGN_MARK, LARGEST_CAMPAIGN } from './campaign/json.ts';
import { readByImporter } from './characters/importers.ts';
import { type ParsedParty, refusalAt, requireFew } from './characters/parsed.ts';
import { importFormats } from './formats.ts';
import { HTML_START, textOfPage } from './html.ts';
import { REFUSALS, SOURCES } from './messages.ts';
import type { ImportQuestions } from './questions.ts';
import { columnsOf } from './spreadsheet/columns.ts';
import { findHeader, parseSpreadsheet } from './spreadsheet/parse.ts';
import { readSpreadsheet } from './spreadsheet/read.ts';

/** For anything but a whole campaign. Another tool's character, with every spell and item, is far smaller. */
export const LARGEST_IMPORT = LONGEST_SCRIPT;

/** The score of a row that names two of our columns. With only one, it may be a line of some other format. */
const SURE_HEADER = 1.5;

const JSON_START = /^\s*(\/\/.*\r?\n\s*)?(\{|\[\s*[{\]])/;
const SCRIPT_PART = /^["']?(settings|characters|steps)["']?[^\S\n]*:[^\S\n]*([[{&#]|$)/im;

export type Recognised = { campaign: Data } | { script: Script } | { party: ParsedParty };

/** Tells what a text is by its content alone, since a paste has no file name. */
export function recognise(written: string, campaign: Campaign, questions: ImportQuestions): Recognised {
  const text = unfenced(written.replace(/^\ufeff/, ''));
  const requireWithin = (most: number): void => {
    if (text.length > most) throw new Refusal(REFUSALS.tooLarge, { megabytes: most / 1e6 });
  };
  const isJson = JSON_START.test(text);
  requireWithin(isJson && text.includes(`"${CAMPAIGN_MARK}"`) ? LARGEST_CAMPAIGN : LARGEST_IMPORT);
  if (HTML_START.test(text)) return withoutLines(() => recogniseText(textOfPage(text), campaign, questions));
  if (!isJson) return recogniseText(text, campaign, questions);

  const data = parseJson(text);
  if (isRecord(data) && data.format === CAMPAIGN_MARK) return { campaign: data };
  requireWithin(LARGEST_IMPORT);
  // Before any importer walks through it.
  requireFew([looseAt(data, 'characters') ?? data].flat().length);
  const isScript = ['settings', 'characters', 'steps'].some((part) => looseAt(data, part));
  const party = readByImporter({ text, json: data }, campaign, isScript);
  if (party) return { party };
  if (isScript) return { script: readScript(text) };
  throw unknownFormat(campaign.rules);
}

/** The surest signs come first: a spreadsheet's notes may quote a character in some other format. */
function recogniseText(text: string, campaign: Campaign, questions: ImportQuestions): Recognised {
  if (text.trim() === '') throw new Refusal(REFUSALS.empty);
  const columns = columnsOf(campaign.rules);
  const header = findHeader(text, columns);
  if (!header || header.sideways || header.score < SURE_HEADER) {
    const isScript = SCRIPT_PART.test(text);
    const party = readByImporter({ text }, campaign, isScript);
    if (party) return { party };
    if (isScript) return { script: readScript(text) };
  }
  if (header) return { party: readSpreadsheet(parseSpreadsheet(text, header), columns, questions) };
  throw unknownFormat(campaign.rules);
}

function unknownFormat(rules: Rules): Refusal {
  const { main } = columnsOf(rules);
  return new Refusal(REFUSALS.unknown, {
    formats: translated((language) => importFormats(rules.rulebooks, SOURCES.spreadsheet, language)),
    header: translated((language) => main.map(({ header }) => header[language]).join(', ')),
  });
}

/** A line of a page's text is not that line of its file. */
function withoutLines(read: () => Recognised): Recognised {
  try {
    const content = read();
    if (!('party' in content)) return content;
    const characters = content.party.characters.map(({ line: _, ...each }) => each);
    return { party: { ...content.party, characters } };
  } catch (error) {
    if (error instanceof Refusal) error.place = undefined;
    throw error;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message;
    const position = /at position (\d+)/.exec(cause)?.[1];
    const line = position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
    throw refusalAt(line, REFUSALS.notJson, { cause });
  }
}
