import { type Data, isRecord } from '../engine/data.ts';
import type { Rules } from '../engine/rules.ts';
import { Refusal } from '../language/refusal.ts';
import { readJsonParty } from '../rulebooks/retirement/import/json.ts';
import { hasPurpleFields, readPurpleText, startsPurple } from '../rulebooks/retirement/import/purple-text.ts';
import type { Script } from '../script/script.ts';
import { unfenced } from '../script/typed.ts';
import { LONGEST_SCRIPT, readScript } from '../script/yaml.ts';
import { CAMPAIGN_MARK, LARGEST_CAMPAIGN } from './campaign/json.ts';
import { looseAt, type ParsedParty, refusalAt } from './characters/parsed.ts';
import { HTML_START, textOfPage } from './html.ts';
import { REFUSALS } from './messages.ts';
import type { ImportQuestions } from './questions.ts';
import { columnsOf } from './spreadsheet/columns.ts';
import { findHeader, parseSpreadsheet } from './spreadsheet/parse.ts';
import { readSpreadsheet } from './spreadsheet/read.ts';

/** For anything but a whole campaign. A Foundry actor with every spell and item is far smaller. */
export const LARGEST_IMPORT = LONGEST_SCRIPT;

/** The score of a row that names two of our columns. With only one, it may be a line of some other format. */
const SURE_HEADER = 1.5;

const JSON_START = /^\s*(\/\/.*\r?\n\s*)?(\{|\[\s*[{\]])/;
const SCRIPT_PART = /^["']?(settings|characters|steps)["']?[^\S\n]*:[^\S\n]*([[{&#]|$)/im;

export type Recognised = { campaign: Data } | { script: Script } | { party: ParsedParty };

/** Tells what a text is by its content alone, since a paste has no file name. */
export function recognise(written: string, rules: Rules, questions: ImportQuestions): Recognised {
  const text = unfenced(written.replace(/^\ufeff/, ''));
  const requireWithin = (most: number): void => {
    if (text.length > most) throw new Refusal(REFUSALS.tooLarge, { megabytes: most / 1e6 });
  };
  const isJson = JSON_START.test(text);
  requireWithin(isJson && text.includes(`"${CAMPAIGN_MARK}"`) ? LARGEST_CAMPAIGN : LARGEST_IMPORT);
  if (HTML_START.test(text)) return withoutLines(() => recogniseText(textOfPage(text), rules, questions));
  if (!isJson) return recogniseText(text, rules, questions);

  const data = parseJson(text);
  if (isRecord(data) && data.format === CAMPAIGN_MARK) return { campaign: data };
  requireWithin(LARGEST_IMPORT);
  const party = readJsonParty(data);
  if (party) return { party };
  if (['settings', 'characters', 'steps'].some((part) => looseAt(data, part)))
    return { script: readScript(text) };
  throw new Refusal(REFUSALS.unknown);
}

/** The surest signs come first: a spreadsheet's notes may quote a character, and a script has `luck:` lines too. */
function recogniseText(text: string, rules: Rules, questions: ImportQuestions): Recognised {
  const columns = columnsOf(rules);
  const header = findHeader(text, columns);
  if (!header || header.sideways || header.score < SURE_HEADER) {
    if (startsPurple(text)) return { party: readPurpleText(text) };
    if (SCRIPT_PART.test(text)) return { script: readScript(text) };
    if (hasPurpleFields(text)) return { party: readPurpleText(text) };
  }
  if (header) return { party: readSpreadsheet(parseSpreadsheet(text, header), columns, questions) };
  throw new Refusal(text.trim() === '' ? REFUSALS.empty : REFUSALS.unknown);
}

/** A line of a page's text is not that line of its file. */
function withoutLines(read: () => Recognised): Recognised {
  try {
    const found = read();
    if (!('party' in found)) return found;
    return {
      party: { ...found.party, characters: found.party.characters.map(({ line: _, ...each }) => each) },
    };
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
