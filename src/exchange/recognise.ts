import { type Data, isRecord, looseAt } from '../engine/data.ts';
import type { ImporterInput } from '../engine/rulebook/parts/exchange.ts';
import { MOST_CHARACTERS } from '../engine/state/state.ts';
import { translated } from '../language/message.ts';
import { Refusal, unlessRefused, within } from '../language/refusal.ts';
import { readScript } from '../script/read.ts';
import { setupSteps } from '../script/run.ts';
import { located, type Script } from '../script/script.ts';
import { unfenced } from '../script/typed.ts';
import { LONGEST_SCRIPT } from '../script/yaml.ts';
import { CAMPAIGN_MARK } from './campaign/json.ts';
import { LARGEST_CAMPAIGN } from './campaign/size.ts';
import { readByImporter } from './characters/importers.ts';
import { type ImportJob, type ParsedFile, refusalAt, requireFew, textOf } from './characters/parsed.ts';
import { HTML_START, textOfPage } from './html.ts';
import { importFormats } from './kinds.ts';
import { REFUSALS, SOURCES } from './messages.ts';
import { isRulebookText } from './rulebook/read.ts';
import { readSettings } from './settings/read.ts';
import { findHeader, parseSpreadsheet } from './spreadsheet/parse.ts';
import { readSpreadsheet } from './spreadsheet/read.ts';

/** For anything but a whole campaign. Another tool's character, with every spell and item, is far smaller. */
export const LARGEST_IMPORT = LONGEST_SCRIPT;

/** The score of a row that names two of our columns. With only one, it may be a line of some other format. */
const SURE_HEADER = 1.5;

const JSON_START = /^\s*(\/\/.*\r?\n\s*)?(\{|\[\s*[{\]])/;
const SCRIPT_PART = /^["']?(settings|characters|steps)["']?[^\S\n]*:[^\S\n]*([[{&#]|$)/im;

const bareText = (written: string): string => unfenced(written.replace(/^\ufeff/, ''));

/** The text of a rulebook, if that is what this is. Rulebooks are read first, since the other files may need them. */
export function asRulebook(written: string): string | undefined {
  if (written.length > LARGEST_IMPORT) return undefined;
  const text = bareText(written);
  const json = JSON_START.test(text) ? unlessRefused(() => parseJson(text)) : undefined;
  return isRulebookText(text, json) ? text : undefined;
}

/** Tells what a text is by its content alone, since a paste has no file name. */
export function recognise(written: string, job: ImportJob): ParsedFile | { campaign: Data } {
  const text = bareText(written);
  const requireWithin = (most: number): void => {
    if (text.length > most) throw new Refusal(REFUSALS.tooLarge, { megabytes: most / 1e6 });
  };
  const isJson = JSON_START.test(text);
  requireWithin(isJson && text.includes(`"${CAMPAIGN_MARK}"`) ? LARGEST_CAMPAIGN : LARGEST_IMPORT);
  if (HTML_START.test(text)) return withoutLines(() => read({ text: textOfPage(text) }, job));

  const json = isJson ? parseJson(text) : undefined;
  if (isRecord(json) && json.format === CAMPAIGN_MARK) return { campaign: json };
  requireWithin(LARGEST_IMPORT);
  // Before any importer walks through it.
  requireFew([looseAt(json, 'characters') ?? json].flat().length);
  return read({ text, json }, job);
}

/** The surest signs come first: a spreadsheet's notes may quote a character in some other format. */
function read({ text, json }: ImporterInput, job: ImportJob): ParsedFile {
  if (text.trim() === '') throw new Refusal(REFUSALS.empty);
  const { campaign, columns } = job;
  const header = json ? undefined : findHeader(text, columns);
  if (!header || header.sideways || header.score < SURE_HEADER) {
    const isScript = json
      ? ['settings', 'characters', 'steps'].some((part) => looseAt(json, part))
      : SCRIPT_PART.test(text);
    const imported = readByImporter({ text, json }, campaign, isScript);
    if (imported) return imported;
    if (isScript) return fromScript(readScript(text), job);
  }
  if (header) return readSpreadsheet(parseSpreadsheet(text, header), job);
  throw new Refusal(REFUSALS.unknown, {
    formats: translated((language) => importFormats(campaign.rules.rulebooks, SOURCES.spreadsheet, language)),
    header: translated((language) => columns.main.map(({ header }) => header[language]).join(', ')),
  });
}

function fromScript(script: Script, job: ImportJob): ParsedFile {
  if (script.steps.length > 0 || script.ask || script.repeat) throw new Refusal(REFUSALS.hasSteps);
  requireFew(script.characters.length);
  return located(script, () => {
    const steps = setupSteps(script);
    const theirs = steps.find(({ step }) => step.do === 'settings')?.step;
    const characters = steps
      .filter(({ step }) => step !== theirs)
      .flatMap(({ step, path }) => {
        const name = textOf(looseAt(step, 'name'));
        const fields = Object.fromEntries(
          Object.entries(step).filter(([key]) => key.toLowerCase() !== 'name'),
        );
        const line = script.locate(path)?.line;
        // Several are numbered as the nameless are. A bad count is refused with the rest of their fields.
        const count = Number(looseAt(step, 'count'));
        if (!(count > 1 && count <= MOST_CHARACTERS)) return { name, occupation: '', fields, line };
        return Array.from({ length: count }, () => ({ name: '', occupation: name, fields, line }));
      });
    const settings = theirs && within(['settings'], () => readSettings(theirs, job));
    return { source: SOURCES.script, characters, settings };
  });
}

/** A line of a page's text is not that line of its file. */
function withoutLines(parse: () => ParsedFile): ParsedFile {
  try {
    const parsed = parse();
    return { ...parsed, characters: parsed.characters.map(({ line: _, ...each }) => each) };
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
