import { type Data, isRecord } from '../engine/data.ts';
import { Refusal } from '../language/refusal.ts';
import { LONGEST_SCRIPT, readScript, type Script } from '../script/script.ts';
import { CAMPAIGN_MARK, LARGEST_CAMPAIGN } from './campaign/json.ts';
import { looseAt, type Party, refusalAt } from './characters/found.ts';
import { readJsonParty } from './characters/json.ts';
import { isPurpleText, readPurpleText } from './characters/purple-text.ts';
import { readSpreadsheet } from './characters/spreadsheet.ts';
import { REFUSALS } from './messages.ts';

/** For anything but a whole campaign. A Foundry actor with every spell and item is far smaller. */
export const LARGEST_IMPORT = LONGEST_SCRIPT;

/** What a chat puts around pasted text. */
const FENCE = /^```\w*[ \t]*$/gm;
const JSON_START = /^\s*(\{|\[\s*[{\]])/;
const SCRIPT_PART = /^["']?(settings|characters|steps)["']?[ \t]*:[ \t]*([[{&#]|$)/im;

export type Recognised = { campaign: Data } | { script: Script } | { party: Party };

/** Tells what a text is by its content alone, since a paste has no file name. */
export function recognise(written: string): Recognised {
  const text = written.replace(/^\ufeff/, '').replace(FENCE, '');
  const requireWithin = (most: number): void => {
    if (text.length > most) throw new Refusal(REFUSALS.tooLarge, { megabytes: most / 1e6 });
  };
  const isJson = JSON_START.test(text);
  requireWithin(isJson && text.includes(`"${CAMPAIGN_MARK}"`) ? LARGEST_CAMPAIGN : LARGEST_IMPORT);

  if (isJson) {
    const data = parseJson(text);
    if (isRecord(data) && data.format === CAMPAIGN_MARK) return { campaign: data };
    requireWithin(LARGEST_IMPORT);
    const party = readJsonParty(data);
    if (party) return { party };
    if (['settings', 'characters', 'steps'].some((part) => looseAt(data, part)))
      return { script: readScript(text) };
    throw new Refusal(REFUSALS.unknown);
  }

  if (isPurpleText(text)) return { party: readPurpleText(text) };
  if (SCRIPT_PART.test(text)) return { script: readScript(text) };
  const party = readSpreadsheet(text);
  if (party) return { party };
  throw new Refusal(text.trim() === '' ? REFUSALS.empty : REFUSALS.unknown);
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
